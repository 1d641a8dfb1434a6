"""A judge model clears doubtful claims, where the base's policy allows it."""

from gitclaims.core.findings import Verdict
from gitclaims.core.judgement import Kind
from gitclaims.core.roles import Judge
from gitclaims.core.state import Status
from gitclaims.store.tree import Tree
from gitclaims.workflow.approve import approval_files
from gitclaims.workflow.verification import Verified, verify_trees


def cleared(verified: Verified, judge: Judge | None) -> Verified:
    """Each clearance is an approval record in the model's name, since `audit` must follow it without a server."""
    old, new, proposal = verified.old, verified.new, verified.proposal
    policy = old.config.policy
    # A model has no key to sign with, and the one that wrote the edit may not approve it.
    if judge is None or not policy.judge_clears_review or policy.signs or judge.name == proposal.writer:
        return verified
    claims = {claim.id: claim for claim in old.state(proposal.document).ledger.claims}
    for finding in verified.verification.blocking:
        claim = claims.get(finding.claim) if finding.document == proposal.document else None
        doubtful = finding.kind is Kind.DRIFT and finding.verdict is Verdict.REVIEW
        if claim and doubtful and claim.status is not Status.DISPUTED:
            opinion = judge.keeps_claim(claim, finding.approved, finding.current)
            if opinion.yes:
                reason, by = f"A model's decision: {opinion.note or 'the claim holds'}", f"{judge.name} (judge model)"
                files = approval_files(old, new, proposal.document, reason, [claim.id], by=by)
                new = Tree(old.repo, old.repo.edited_tree(new.oid, files))
    return verified if new is verified.new else verify_trees(old, new, proposal, judge)
