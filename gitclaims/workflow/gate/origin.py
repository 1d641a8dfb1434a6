"""A second look at a doubted claim, from the version of its document in which it was approved.

A rewording that passed may lean on words that stood around the claim then. One commit later those are gone from the
old text too, and without them the same rewording would look like drift.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from gitclaims.core.findings import ClaimResult, Report, Verdict
from gitclaims.core.locate import has_wording
from gitclaims.core.reader import Reader
from gitclaims.core.state import Claim
from gitclaims.core.verify import verify
from gitclaims.errors import GitclaimsError
from gitclaims.store import paths
from gitclaims.store.text import syntax_of
from gitclaims.store.tree import Tree
from gitclaims.workflow.gate.pairs import Pair


def in_approved_context(report: Report, pair: Pair, claims: Sequence[Claim], reader: Reader) -> Report:
    syntax, by_id = syntax_of(pair.path), {claim.id: claim for claim in claims}

    def reconsidered(result: ClaimResult) -> ClaimResult:
        claim = by_id[result.id]
        if result.verdict is Verdict.PASS or has_wording(pair.old_text or "", claim, syntax):
            return result
        approved_in = _text_with(claim, pair)
        if approved_in is None:
            return result
        (again,) = verify(approved_in, pair.new_text or "", [claim], syntax=syntax, reader=reader).claims
        return again if again.verdict is Verdict.PASS else result

    return replace(report, claims=tuple(map(reconsidered, report.claims)))


def _text_with(claim: Claim, pair: Pair) -> str | None:
    for oid in pair.old.versions(paths.status_path(pair.old_path)):
        with suppress(GitclaimsError):
            text = Tree(pair.old.repo, oid).text(pair.old_path)
            if text and has_wording(text.text, claim, syntax_of(pair.path)):
                return text.text
    return None
