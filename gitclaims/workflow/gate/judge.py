"""Judging the contract and the text of every document that a diff touches."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from gitclaims.core.digests import NOTHING, unpinned_digest, unpinned_id
from gitclaims.core.findings import Report, Unpinned, Verdict
from gitclaims.core.judgement import (
    DocumentJudgement,
    Finding,
    Judgement,
    Kind,
    Standing,
    claim_finding,
    unpinned_finding,
)
from gitclaims.core.reader import Reader
from gitclaims.core.state import Claim, Status
from gitclaims.core.verify import verify
from gitclaims.store import paths
from gitclaims.store.text import is_supported, syntax_of
from gitclaims.store.tree import Tree
from gitclaims.workflow.compare import default_reader
from gitclaims.workflow.gate import contract
from gitclaims.workflow.gate.origin import in_approved_context
from gitclaims.workflow.gate.pairs import Pair, find_pairs
from gitclaims.workflow.gate.rules import Rules

_GOLDEN_INPUTS = (".gitclaims", "goldens/")


@dataclass(frozen=True)
class Gate:
    old: Tree
    new: Tree
    reader: Reader = field(default_factory=default_reader)
    # Count what the old tree already had, in every tracked document.
    strict: bool = False
    # Show those findings without counting them.
    everything: bool = False
    # Skip claims whose passage and context the edit left alone.
    quick: bool = False
    # The commit is for a side branch, where others have yet to see it and sign.
    signatures_may_wait: bool = False
    # The commit hook will move the ledger of a moved document.
    ledgers_follow: bool = False
    # Where the policy comes from, if not from the old tree.
    policy_from: Tree | None = None

    @cached_property
    def rules(self) -> Rules:
        return Rules(self.policy_from or self.old)

    @cached_property
    def changed(self) -> dict[str, str]:
        return self.old.repo.changes(self.old.oid, self.new.oid)

    @cached_property
    def _edited_ledgers(self) -> set[str | None]:
        return set(map(paths.document_of, self.changed))

    @cached_property
    def pairs(self) -> list[Pair]:
        also = self.new.documents() if self.strict or self.everything else ()
        return find_pairs(self.old, self.new, self.changed, also)

    def judge(self, advance: Callable[[], None] = lambda: None) -> Judgement:
        """`advance` is called after each document."""
        general = (*self.policy_findings(), *self.golden_findings())
        documents = []
        for pair in self.pairs:
            documents.append(self.document(pair))
            advance()
        return Judgement(tuple(documents), general)

    def policy_findings(self) -> list[Finding]:
        if not any(map(paths.bears_on_policy, self.changed)):
            return []
        return contract.policy_findings(self.rules, self.new, signatures_may_wait=self.signatures_may_wait)

    def golden_findings(self) -> list[Finding]:
        if not any(path.startswith(_GOLDEN_INPUTS) for path in self.changed):
            return []
        from gitclaims.workflow.golden_check import check_goldens

        return [
            Finding(Kind.GOLDEN, found.path, found.path, found.message, verdict=found.verdict, remedy=found.remedy)
            for found in check_goldens(self.old, self.new, list(self.changed), self.reader)
            if found.verdict is not Verdict.PASS
        ]

    def document(self, pair: Pair) -> DocumentJudgement:
        changes = contract.claim_changes(pair, self.rules)
        claims = contract.held_claims(pair, changes)
        findings = [
            contract.change_finding(pair, change, self.rules, signatures_may_wait=self.signatures_may_wait)
            for change in changes
            if change.standing is not Standing.APPROVED
        ]
        if pair.old_path != pair.path or pair.home in self._edited_ledgers:
            findings += contract.record_findings(pair)
        if pair.home != pair.path:
            message = f"moved from {pair.old_path}, where its ledger still is"
            findings.append(Finding(Kind.MOVED, pair.path, pair.path, message, blocks=not self.ledgers_follow))
        report = self.report(pair, claims) if pair.new_ledger else None
        if report:
            findings += self._text_findings(pair, report)
        elif pair.new_ledger:
            findings += self._missing_text(pair, claims)
        return DocumentJudgement(pair.path, pair.old_path, report, claims, tuple(changes), tuple(findings))

    def report(self, pair: Pair, claims: Sequence[Claim]) -> Report | None:
        """The new text against these claims, or None if there is no such text."""
        if pair.new_text is None:
            return None
        old, new, syntax = pair.old_text, pair.new_text, syntax_of(pair.path)
        guards_all = self.rules.policy.unpinned == "review" and pair.old_ledger is not None
        is_comparable = old is not None and (not is_supported(pair.old_path) or syntax_of(pair.old_path) == syntax)

        def against(text: str, pins: Sequence[Claim], *, quick: bool) -> Report:
            return verify(
                text, new, pins, syntax=syntax, reader=self.reader, skip_unchanged=quick, unpinned_blocks=guards_all
            )

        report = against(new if old is None else old, claims, quick=self.quick and is_comparable)
        if is_comparable:
            report = in_approved_context(report, pair, claims, self.reader)
        else:
            report = replace(report, claims=tuple(replace(result, inherited=False) for result in report.claims))
        known = {claim.id for claim in pair.old_ledger.claims} if pair.old_ledger else set()
        if old is None or known.issuperset(claim.id for claim in claims):
            return report
        if guards_all:  # Pinning a new sentence must not be a way around its approval.
            report = replace(report, unpinned=against(old, [c for c in claims if c.id in known], quick=True).unpinned)
        # A claim pinned in this very diff was approved among its new neighbours, whatever the old ones were.
        flagged = {result.id for result in report.claims if result.verdict is not Verdict.PASS} - known
        again = against(new, [claim for claim in claims if claim.id in flagged], quick=False).claims if flagged else ()
        held = {result.id: result for result in again if result.verdict is Verdict.PASS}
        return replace(report, claims=tuple(held.get(result.id, result) for result in report.claims))

    def _text_findings(self, pair: Pair, report: Report) -> list[Finding]:
        flagged = (result for result in report.claims if result.verdict is not Verdict.PASS)
        findings = [claim_finding(pair.path, result, strict=self.strict) for result in flagged]
        for change in report.unpinned:
            finding = unpinned_finding(pair.path, change)
            standing = self.unpinned_standing(pair, change) if change.blocks else Standing.UNAPPROVED
            if standing is Standing.UNSIGNED:
                message = f"{finding.message}; it needs {self.rules.wanted}"
                finding = replace(finding, kind=Kind.SIGNATURES, message=message, blocks=not self.signatures_may_wait)
            if standing is not Standing.APPROVED:
                findings.append(finding)
        return findings

    def unpinned_standing(self, pair: Pair, change: Unpinned) -> Standing:
        records = contract.approvals(pair, self.rules, "unpinned", unpinned_id(change))
        return self.rules.standing(records, NOTHING, unpinned_digest(change))

    def _missing_text(self, pair: Pair, claims: Sequence[Claim]) -> list[Finding]:
        live = [claim for claim in claims if claim.status is not Status.RETIRED]
        if not live:
            return []
        deleted = pair.old.read(pair.old_path) is not None
        inherited = not deleted and pair.old_ledger is not None
        message = "the document was deleted, and" if deleted else "there is no such document, though"
        finding = Finding(
            Kind.DOCUMENT,
            pair.path,
            paths.status_path(pair.home),
            f"{message} its ledger holds {', '.join(claim.id for claim in live)}",
            blocks=any(claim.status.blocks for claim in live) and (self.strict or not inherited),
            inherited=inherited,
            remedy="" if deleted else "Add the document; if it has moved, run `gitclaims track` on its new name.",
        )
        return [finding]


def judge(
    old: Tree,
    new: Tree,
    reader: Reader | None = None,
    *,
    strict: bool = False,
    everything: bool = False,
    quick: bool = False,
) -> Judgement:
    """Judge `new` by the claims and the policy of `old`."""
    return Gate(old, new, reader or default_reader(), strict=strict, everything=everything, quick=quick).judge()
