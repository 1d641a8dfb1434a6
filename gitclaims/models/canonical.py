"""A clause's canonical form. Code trims the clause, the model states what is at issue, and code checks the result."""

from pydantic import BaseModel
from rapidfuzz import fuzz

from gitclaims.core.prose import Document
from gitclaims.core.rules import compare_wording
from gitclaims.models import polarity
from gitclaims.models.clauses import Clause
from gitclaims.models.client import Client
from gitclaims.models.prompts import quoted
from gitclaims.models.replies import one_line
from gitclaims.models.trimming import trimmed

LONGEST_FORM = 25
SENTENCES_BACK = 2
# How closely a form must resemble the author's wording to be no gain on it, out of 100.
ALIKE = 80
_LIMITS = ("bound", "condition", "scope", "quantity")


class _Issue(BaseModel):
    # Asked for the statement alone, a model bends it toward the author's answer.
    question: str
    statement: str


class _Statement(BaseModel):
    statement: str


def canonical_form(clause: Clause, document: Document, client: Client) -> str:
    own = polarity.bare(trimmed(clause.text))
    request = quoted(context=_context(clause, document), clause=own)
    issue = client.ask("extractor", client.prompts.get("extractor-issue"), request, _Issue, max_tokens=300)
    form = polarity.bare(one_line(issue.statement))
    if polarity.is_denial(form) or polarity.reports_a_view(form):
        # This call sees neither the author's answer nor the author's words.
        request = quoted(question=one_line(issue.question))
        reply = client.ask("extractor", client.prompts.get("canonical"), request, _Statement, max_tokens=200)
        form = polarity.bare(one_line(reply.statement))
    own, form = polarity.affirmative(own), polarity.affirmative(form)
    return own if _survives(own, form) else form


def _survives(own: str, form: str) -> bool:
    """Good wording stays if the model only reworded it, or lost one of its limits."""
    if len(own.split()) > LONGEST_FORM or not polarity.stands_alone(own):
        return False
    lost_a_limit = any(change.lost and change.kind in _LIMITS for change in compare_wording(own, form))
    return lost_a_limit or fuzz.token_sort_ratio(own.casefold(), form.casefold()) >= ALIKE


def _context(clause: Clause, document: Document) -> str:
    sentence = clause.sentence
    before = document.sentences[max(sentence.index - SENTENCES_BACK, 0) : sentence.index]
    near = [*document.headings(sentence)[:1], *document.leads(sentence)]
    near += (one for one in before if one.block is sentence.block)
    return " ".join([*(one.text for one in dict.fromkeys(near)), sentence.text[: clause.opening]]).strip()
