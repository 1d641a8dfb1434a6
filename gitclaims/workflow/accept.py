"""`accept`: verify the merged tree, and make one merge commit that holds the decision."""

from dataclasses import dataclass

from gitclaims.core.candidate.records import Ruling
from gitclaims.core.findings import Verdict
from gitclaims.core.roles import Judge
from gitclaims.git import Repo
from gitclaims.store.tree import Tree
from gitclaims.workflow.candidates import Candidate
from gitclaims.workflow.clearing import cleared
from gitclaims.workflow.decide import Outcome, Prepared, decide
from gitclaims.workflow.merging import merged_tree
from gitclaims.workflow.verification import verify_trees


@dataclass(frozen=True)
class Acceptance:
    judge: Judge | None = None
    reason: str = ""
    # A person has looked at the doubts outside the claims. A claim's own finding always needs an approval.
    reviewed: bool = False

    def __call__(self, target: Tree, candidate: Candidate) -> Prepared:
        verified = verify_trees(target, merged_tree(target, candidate), candidate.proposal, self.judge)
        verified = cleared(verified, self.judge)
        verification = verified.verification
        settled = self.reviewed and verification.verdict is Verdict.REVIEW and not verification.blocking
        if verification.verdict is not Verdict.PASS and not settled:
            return Prepared(verified)
        return Prepared(verified, verified.new.oid, verified.files(), (target.oid, candidate.commit))


def accept(repo: Repo, name: str, acceptance: Acceptance, into: str | None = None) -> Outcome:
    return decide(repo, name, into, Ruling.ACCEPTED, acceptance.reason, acceptance)
