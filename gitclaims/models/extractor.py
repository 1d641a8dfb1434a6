"""The extractor role: a document's few claims, each with a span that the text really has and a canonical form.

Asked for a canonical form outright, a model bends it toward the author's answer. So it first poses the debated
question, and a second call, which never sees the author's answer, turns that into a statement.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel
from rapidfuzz import fuzz

from gitclaims.core.prose import Sentence, parse
from gitclaims.core.reader import Reader
from gitclaims.core.state import Claim, Status, Syntax
from gitclaims.models import polarity
from gitclaims.models.client import Client
from gitclaims.models.passages import batches
from gitclaims.models.prompts import quoted
from gitclaims.models.replies import one_line

WORDS_PER_REQUEST = 1000
WORDS_PER_CLAIM = 100
FEWEST_ALLOWED = 3
LONGEST_FORM = 25
# How closely a misquoted span must resemble a sentence to stand for it, out of 100.
CLOSE_QUOTE = 85
SURE = 0.9


class _Found(BaseModel):
    span: str
    question: str
    answer: Literal["yes", "no", "open"]
    claim: str
    status: Literal["asserted", "implied", "disputed"]
    broken_if: str


class _Claims(BaseModel):
    claims: list[_Found]


class _Statement(BaseModel):
    statement: str


@dataclass(frozen=True)
class _Anchored:
    found: _Found
    span: str
    sentence: Sentence

    @property
    def fit(self) -> float:
        return fuzz.token_sort_ratio(self.found.claim, self.sentence.text)


@dataclass(frozen=True)
class Extraction:
    # Without ids, in the model's order of importance within each part of the document.
    claims: tuple[Claim, ...]
    # Spans that the model gave and the text does not have.
    unanchored: tuple[str, ...]


def extract(client: Client, reader: Reader, text: str, syntax: Syntax) -> Extraction:
    parts = batches(parse(text, syntax).sentences, lambda sentence: sentence.text, WORDS_PER_REQUEST)
    anchored, unanchored = list[_Anchored](), list[str]()
    for part, reply in zip(parts, client.map(lambda part: _find(client, part), parts, "Extracting"), strict=True):
        kept: dict[str, _Anchored] = {}
        for found in reply.claims:
            if each := _anchor(found, part):
                question = one_line(found.question).casefold()
                kept[question] = max(kept.get(question, each), each, key=lambda rival: rival.fit)
            else:
                unanchored.append(one_line(found.span))
        anchored += list(kept.values())[: _allowance(part)]
    forms = client.map(lambda each: _canonical(client, each), anchored, "Stating claims")
    claims = (_claim(each, form, reader) for each, form in zip(anchored, forms, strict=True))
    return Extraction(tuple(claims), tuple(unanchored))


def _allowance(part: Sequence[Sentence]) -> int:
    return max(FEWEST_ALLOWED, round(sum(len(sentence.text.split()) for sentence in part) / WORDS_PER_CLAIM))


def _find(client: Client, part: Sequence[Sentence]) -> _Claims:
    passage = ""
    for previous, sentence in zip([None, *part], part, strict=False):
        passage += (" " if previous and previous.block is sentence.block else "\n") + sentence.text
    request = f"{quoted(passage=passage.strip())}\nAt most {_allowance(part)} claims."
    room = 300 * (_allowance(part) + 1)
    return client.ask("extractor", client.prompts.get("extractor"), request, _Claims, max_tokens=room)


def _anchor(found: _Found, part: Sequence[Sentence]) -> _Anchored | None:
    """The span in the text's own words. A near miss, or a quote that is not unique, becomes its whole sentence."""
    quote = one_line(found.span).strip('"“” ')
    prose = [sentence for sentence in part if sentence.block.kind != "heading"]
    if not (quote and prose and one_line(found.question)):
        return None
    exact = [sentence for sentence in prose if f" {quote}" in f" {sentence.text}"]
    if len(exact) == 1 and len(quote.split()) > 2:
        after = exact[0].text.partition(quote)[2]
        return _Anchored(found, exact[0].text if after[:1].isalnum() else quote, exact[0])

    def resemblance(sentence: Sentence) -> float:
        # A short sentence is found inside almost any long quote.
        alike = fuzz.partial_ratio if len(sentence.text) > len(quote) / 3 else fuzz.ratio
        return alike(quote.casefold(), sentence.text.casefold())

    close = exact or [sentence for sentence in prose if resemblance(sentence) >= CLOSE_QUOTE]
    if not close:
        return None
    best = max(close, key=lambda sentence: fuzz.token_set_ratio(found.claim, sentence.text))
    return _Anchored(found, best.text, best)


def _canonical(client: Client, each: _Anchored) -> str:
    request = quoted(question=one_line(each.found.question))
    reply = client.ask("extractor", client.prompts.get("canonical"), request, _Statement, max_tokens=200)
    form = polarity.affirmative(polarity.bare(one_line(reply.statement)))
    original = each.sentence.text
    is_good = len(original.split()) <= LONGEST_FORM and polarity.stands_alone(original)
    return original if is_good and fuzz.token_sort_ratio(original.casefold(), form.casefold()) >= 80 else form


def _claim(each: _Anchored, form: str, reader: Reader) -> Claim:
    found = each.found
    paraphrase = one_line(found.claim)
    condition = re.sub(
        r"^(?:[Ii]f )?(The|It|An?|This|They)?\b", lambda start: (start[1] or "").lower(), one_line(found.broken_if)
    )
    return Claim(
        id="",
        status=Status(found.status),
        span=each.span,
        claim=paraphrase,
        preservation_test=f"Broken if {condition.rstrip('.')}." if condition else "",
        sentence="" if each.span == each.sentence.text else each.sentence.text,
        canonical=form,
        stance=_stance(found, paraphrase or each.sentence.text, form, reader),
    )


def _stance(found: _Found, paraphrase: str, form: str, reader: Reader) -> str:
    """The model's answer to its own question, unless the entailment model is sure of the opposite."""
    if found.status == "disputed" or found.answer == "open":
        return "open"
    reading = reader.entail([(paraphrase, form)])[0]
    if max(reading.entails, reading.contradicts) >= SURE:
        return "affirms" if reading.entails > reading.contradicts else "denies"
    turned = polarity.is_negative(found.question) != polarity.is_negative(form)
    return "affirms" if (found.answer == "yes") != turned else "denies"
