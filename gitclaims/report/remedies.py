"""The commands that resolve a finding."""

from typing import NamedTuple

from gitclaims.core.judgement import Finding, Kind
from gitclaims.report.style import shell_word


class Remedy(NamedTuple):
    purpose: str
    command: str


def remedies(finding: Finding, base: str | None = None) -> list[Remedy]:
    """`base` is the revision that was judged against, where that is not HEAD."""
    subject = " ".join(shell_word(word) for word in (finding.document, finding.claim) if word)
    against = f" --base {shell_word(base)}" if base else ""
    restore = Remedy("put it back", f"gitclaims restore {subject}{against}")
    approve = Remedy("or keep it", f'gitclaims approve {subject}{against} --reason "..."')
    if finding.remedy or finding.kind in (Kind.GOLDEN, Kind.UNREADABLE):
        return []
    if finding.kind is Kind.UNPINNED:
        return [approve._replace(purpose="to keep it")] if finding.blocks else []
    if finding.kind is Kind.MOVED:
        return [Remedy("move the ledger", f"gitclaims track {subject}")]
    if finding.kind in (Kind.SIGNATURES, Kind.POLICY):
        return [approve._replace(purpose="to sign" if finding.kind is Kind.SIGNATURES else "to keep it")]
    return [restore] if finding.kind is Kind.RECORD else [restore, approve]
