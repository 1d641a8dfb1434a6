"""Ties a claim to its place: the sentences around its span, and the lead-in that governs them."""

from collections.abc import Sequence
from dataclasses import replace

from gitclaims.core.passage import Passage, find_span, source_of
from gitclaims.core.prose import Document, Sentence, parse
from gitclaims.core.state import Claim, Syntax
from gitclaims.errors import GitclaimsError


def pin(claim: Claim, text: str, syntax: Syntax) -> Claim:
    document = parse(text, syntax)
    passages = find_span(document, claim.span)
    if not passages:
        raise GitclaimsError(f'the span "{claim.span}" is not in the text', remedy=_suggestion(claim.span, document))
    return pinned_at(claim, next((passage for passage in passages if passage.is_whole), passages[0]))


def pinned_at(claim: Claim, passage: Passage, accepted: Sequence[Sentence] = ()) -> Claim:
    """The claim with its surroundings filled in. `accepted` are neighbours that the author has seen and means."""
    document, sentences = passage.document, passage.sentences
    context = dict.fromkeys([*document.leads(sentences[0]), *accepted])
    return replace(
        claim,
        sentence="" if passage.is_whole else source_of(document, sentences),
        context=tuple(source_of(document, [sentence]) for sentence in context),
    )


def _suggestion(span: str, document: Document) -> str:
    from rapidfuzz import fuzz, process

    nearest = process.extractOne(
        span, [one.text for one in document.sentences], scorer=fuzz.token_set_ratio, score_cutoff=60
    )
    advice = "Quote whole words as a reader sees them; comments and code blocks cannot be pinned."
    return f'{advice} The nearest sentence is: "{nearest[0]}"' if nearest else advice
