"""The extractor role: a document's few claims, each with a span, a paraphrase, a test and a canonical form.

The model picks numbered clauses, so it cannot misquote. Each is then a small task of its own, which a small model
does far better than one long reply.
"""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import Literal

from pydantic import BaseModel

from gitclaims.core.prose import Document, Sentence, parse
from gitclaims.core.reader import Reader
from gitclaims.core.select import preservation_test
from gitclaims.core.state import Claim, Status, Syntax
from gitclaims.models import replies
from gitclaims.models.canonical import canonical_form
from gitclaims.models.clauses import Clause, clauses_of
from gitclaims.models.client import Client
from gitclaims.models.passages import batches
from gitclaims.models.prompts import quoted
from gitclaims.models.replies import BadReply, one_line

WORDS_PER_REQUEST = 300
WORDS_PER_CLAIM = 100
FEWEST_ALLOWED = 3
SURE = 0.9


class _Choice(BaseModel):
    clauses: list[int]


class _Record(BaseModel):
    claim: str
    broken_if: str
    status: Literal["asserted", "implied", "disputed"]
    stance: Literal["affirms", "denies", "open"]


def extract(client: Client, reader: Reader, text: str, syntax: Syntax) -> list[Claim]:
    """Claims without ids, in the model's order of importance within each part of the document."""
    document = parse(text, syntax)
    parts = batches(document.sentences, lambda sentence: sentence.text, WORDS_PER_REQUEST)
    choices = client.map(lambda part: _choose(client, part, len(parts) == 1), parts, "Choosing claims")
    chosen = [clause for choice in choices for clause in choice]

    def study(clause: Clause) -> tuple[str, str, _Record]:
        span, form = _span(clause, chosen), canonical_form(clause, document, client)
        request = quoted(passage=_passage(clause.sentence, document), span=span, statement=form)
        prompt = client.prompts.get("extractor-claim")
        return span, form, client.ask("extractor", prompt, request, _Record, max_tokens=400)

    studies = client.map(study, chosen, "Stating claims")
    return [_claim(clause, *found, reader) for clause, found in zip(chosen, studies, strict=True)]


def _choose(client: Client, part: Sequence[Sentence], is_all: bool) -> list[Clause]:
    passage, clauses = _numbered(part)
    if not clauses:
        return []
    words = sum(len(sentence.text.split()) for sentence in part)
    allowance = max(FEWEST_ALLOWED if is_all else 1, round(words / WORDS_PER_CLAIM))

    def read(reply: str) -> list[Clause]:
        numbers = replies.parse(reply, _Choice).clauses
        known = [number for number in dict.fromkeys(numbers) if 1 <= number <= len(clauses)]
        if numbers and not known:
            raise BadReply(f"the model chose clause {numbers[0]}, but was given {len(clauses)}")
        return [clauses[number - 1] for number in known[:allowance]]

    request = f"{quoted(passage=passage)}\nAt most {allowance} claims."
    room = 100 + 4 * len(clauses)
    return client.call("extractor", client.prompts.get("extractor"), request, read, shape=_Choice, max_tokens=room)


def _numbered(part: Sequence[Sentence]) -> tuple[str, list[Clause]]:
    """The text with a number before each clause that could be a claim, and those clauses."""
    lines, clauses = [], list[Clause]()
    for block, sentences in groupby(part, key=lambda sentence: sentence.block):
        pieces = []
        for sentence in sentences:
            # The text's own bracketed numbers would pass for ours.
            text = re.sub(r"\[(\d+)\]", r"(\1)", sentence.text)
            if block.kind == "heading" or len(sentence.words) < 2 or text.endswith((":", "?")):
                pieces.append(text)
                continue
            own = clauses_of(sentence)
            for clause, end in zip(own, [*(later.opening for later in own[1:]), len(text)], strict=True):
                clauses.append(clause)
                pieces.append(f"[{len(clauses)}] {text[clause.opening : end].strip()}")
        lines.append(" ".join(pieces))
    return "\n".join(lines), clauses


def _span(clause: Clause, chosen: Sequence[Clause]) -> str:
    """The whole sentence, divided among its chosen clauses, so that no hedge or limit in it goes unpinned."""
    text = clause.sentence.text
    openings = [other.opening for other in chosen if other.sentence is clause.sentence]
    start = clause.opening if clause.opening > min(openings) else 0
    end = min((opening for opening in openings if opening > clause.opening), default=len(text))
    return text[start:end].strip(" ,;:—–")


def _passage(sentence: Sentence, document: Document) -> str:
    near = document.sentences[max(sentence.index - 1, 0) : sentence.index + 2]
    shown = [*document.leads(sentence), *(one for one in near if one.block is sentence.block)]
    return " ".join(one.text for one in shown)


def _claim(clause: Clause, span: str, form: str, record: _Record, reader: Reader) -> Claim:
    paraphrase = one_line(record.claim)
    return Claim(
        id="",
        status=Status(record.status),
        span=span,
        claim=paraphrase,
        preservation_test=_test(one_line(record.broken_if), clause.sentence),
        sentence="" if span == clause.sentence.text else clause.sentence.text,
        canonical=form,
        stance=_stance(record, paraphrase or span, form, reader),
    )


def _test(broken_if: str, sentence: Sentence) -> str:
    """A small model may answer "none". The test of offline drafting then stands in."""
    if len(broken_if.split()) < 2:
        return preservation_test(sentence)
    condition = re.sub(r"^(?:[Ii]f )?(The|It|An?|This|They)?\b", lambda start: (start[1] or "").lower(), broken_if)
    return f"Broken if {condition.rstrip('.')}."


def _stance(record: _Record, paraphrase: str, form: str, reader: Reader) -> str:
    """The model's word, unless the entailment model is sure of the opposite."""
    if record.status == "disputed" or record.stance == "open":
        return "open"
    reading = reader.entail([(paraphrase, form)])[0]
    if max(reading.entails, reading.contradicts) >= SURE:
        return "affirms" if reading.entails > reading.contradicts else "denies"
    return record.stance
