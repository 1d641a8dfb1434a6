"""The claims that `track` adds to a ledger: from the extractor if there is one, and never a duplicate."""

from collections.abc import Sequence
from functools import lru_cache

from gitclaims.core.passage import find_span
from gitclaims.core.pin import pin
from gitclaims.core.prose import Document, parse, plain
from gitclaims.core.prose.words import identity
from gitclaims.core.rules import compare_wording
from gitclaims.core.select import select_claims
from gitclaims.core.state import Claim, Syntax
from gitclaims.models.client import Client
from gitclaims.models.extractor import extract
from gitclaims.models.local import LocalReader
from gitclaims.models.matcher import entail_each_other, find_match
from gitclaims.workflow.overlaps import shared_words

# Each claim is compared with every other.
_plain = lru_cache(maxsize=4096)(plain)


def draft_claims(
    text: str, syntax: Syntax, existing: Sequence[Claim], client: Client | None, reader: LocalReader
) -> list[Claim]:
    """New claims in the order of the text, without ids. A retired claim is not drafted again."""
    document = parse(text, syntax)
    if client and client.has("extractor"):
        found = [pin(claim, text, syntax) for claim in extract(client, reader, text, syntax)]
    else:
        found = select_claims(text, syntax)
    known, drafted = list(existing), []
    for claim in found:
        if not (_is_pinned(claim, known, document, syntax) or _is_restated(claim, known, syntax, client, reader)):
            known.append(claim)
            drafted.append(claim)
    return sorted(drafted, key=lambda claim: min(_sentences(claim, document), default=0))


def _sentences(claim: Claim, document: Document) -> set[int]:
    return {sentence.index for passage in find_span(document, claim.span) for sentence in passage.sentences}


def _is_pinned(claim: Claim, known: Sequence[Claim], document: Document, syntax: Syntax) -> bool:
    span = _plain(claim.span, syntax)
    for other in known:
        other_span = _plain(other.span, syntax)
        if identity(span) == identity(other_span):
            return True
        if (span in other_span or other_span in span) and _sentences(claim, document) & _sentences(other, document):
            return True
    return False


def _is_restated(
    claim: Claim, known: Sequence[Claim], syntax: Syntax, client: Client | None, reader: LocalReader
) -> bool:
    """A claim left out is a claim unguarded, so the rules, the local models and any server must all agree."""
    wording = _plain(claim.wording, syntax)
    # A list item under one lead-in is another claim than the same item under the next.
    rivals = (_plain(other.wording, syntax) for other in known if other.context == claim.context)
    close = [
        rival
        for rival in rivals
        if rival != wording and shared_words(wording, rival) and not compare_wording(rival, wording)
    ]
    # Drafting is not worth a download.
    twins = [rival for rival in close if reader.is_ready() and entail_each_other(rival, wording, reader)]
    match = find_match(wording, twins, reader, client)
    return match is not None and match.stance == "affirms"
