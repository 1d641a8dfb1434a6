"""Digests that bind an approval to one exact change. They are stored, so their recipe can never change."""

import hashlib
import json
import unicodedata
from collections.abc import Iterable

from gitclaims.core.findings import Unpinned
from gitclaims.core.state import Claim

NOTHING = "none"


def canonical(value: object) -> bytes:
    return json.dumps(value, sort_keys=True, separators=(",", ":")).encode()


def digest(value: object) -> str:
    return hashlib.sha256(canonical(value)).hexdigest()


def _unwrapped(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).split())


def claim_digest(claim: Claim | None) -> str:
    """Covers all that an edit is judged against, which leaves out the canonical form and the stance."""
    if claim is None:
        return NOTHING
    texts = (claim.span, claim.sentence, claim.claim, claim.preservation_test)
    context = [_unwrapped(passage) for passage in claim.context]
    extra = {name: _unwrapped(text) for name, text in claim.extra}
    return digest([claim.id, claim.status, *map(_unwrapped, texts), context, extra])


def unpinned_digest(change: Unpinned) -> str:
    return digest(_unwrapped(change.new) if change.new else ["removed", _unwrapped(change.old)])


def unpinned_id(change: Unpinned) -> str:
    return f"U{unpinned_digest(change)[:6]}"


def leads(steps: Iterable[tuple[str, str]], start: str, end: str) -> bool:
    """Whether a chain of (from, to) steps joins the two digests."""
    known, reached = list(steps), {start}
    while further := {after for before, after in known if before in reached} - reached:
        reached |= further
    return end in reached
