"""The claims that `track` adds to a ledger: from the extractor if there is one, and never a duplicate."""

import sys
from collections.abc import Sequence

from gitclaims.core.passage import find_span
from gitclaims.core.pin import pin
from gitclaims.core.prose import Document, parse, plain
from gitclaims.core.prose.words import identity
from gitclaims.core.reader import Reader
from gitclaims.core.rules import compare_wording
from gitclaims.core.select import select_claims
from gitclaims.core.state import Claim, Syntax
from gitclaims.errors import GitclaimsError
from gitclaims.models.client import Client
from gitclaims.models.extractor import extract
from gitclaims.models.matcher import entail_each_other, find_match
from gitclaims.workflow.overlaps import shared_words


def draft_claims(
    text: str, syntax: Syntax, existing: Sequence[Claim], client: Client | None, reader: Reader
) -> list[Claim]:
    """New claims in the order of the text, without ids. A retired claim is not drafted again."""
    document = parse(text, syntax)
    if client and client.has("extractor"):
        found = _extracted(client, reader, text, syntax)
    else:
        found = select_claims(text, syntax)
    known, drafted = list(existing), []
    for claim in found:
        if not _is_known(claim, known, document, syntax, client, reader):
            known.append(claim)
            drafted.append(claim)
    return sorted(drafted, key=lambda claim: min(_sentences(claim, document), default=0))


def _extracted(client: Client, reader: Reader, text: str, syntax: Syntax) -> list[Claim]:
    extraction = extract(client, reader, text, syntax)
    if extraction.unanchored and not extraction.claims:
        raise GitclaimsError(
            f"none of the spans that {client.model('extractor')} quoted is in the text",
            remedy="Use a stronger model, or `track --offline`.",
        )
    if extraction.unanchored:
        print(f"gitclaims: left out {len(extraction.unanchored)} quoted spans that the text lacks", file=sys.stderr)
    return [pin(claim, text, syntax) for claim in extraction.claims]


def _sentences(claim: Claim, document: Document) -> set[int]:
    return {sentence.index for passage in find_span(document, claim.span) for sentence in passage.sentences}


def _is_known(
    claim: Claim, known: Sequence[Claim], document: Document, syntax: Syntax, client: Client | None, reader: Reader
) -> bool:
    span, wording = plain(claim.span, syntax), plain(claim.wording, syntax)
    # "Yes" under one lead-in is another claim than "Yes" under the next.
    peers = [other for other in known if other.context == claim.context or not other.context]
    for other in known:
        other_span = plain(other.span, syntax)
        overlapping = span in other_span or other_span in span
        if identity(span) == identity(other_span):
            return True
        if overlapping and _sentences(claim, document) & _sentences(other, document):
            return True
    rivals = [text for other in peers if (text := plain(other.wording, syntax)) != wording]
    if not (client and client.has("matcher")):
        # Most drafts share few words with any other, and then no model is loaded.
        rivals = [rival for rival in rivals if shared_words(wording, rival)]
    match = find_match(wording, rivals, reader, client)
    if not match or match.stance == "denies":
        return False
    # A claim left out is a claim unguarded, so a match must also have the same strength, numbers and scope.
    twin = rivals[match.index]
    return not compare_wording(twin, wording) and entail_each_other(twin, wording, reader)
