"""`reject`: keep the whole candidate and the reason on the target, and change nothing else there."""

from gitclaims.core.candidate.records import Ruling
from gitclaims.errors import GitclaimsError
from gitclaims.git import Repo
from gitclaims.store.tree import Tree
from gitclaims.workflow.candidates import Candidate
from gitclaims.workflow.decide import Outcome, Prepared, decide
from gitclaims.workflow.verification import kept_files, verify_trees


def reject(repo: Repo, name: str, reason: str, into: str | None = None) -> Outcome:
    return decide(repo, name, into, Ruling.REJECTED, reason, _prepare)


def _prepare(target: Tree, candidate: Candidate) -> Prepared:
    """Not a merge: git would take the branch as merged, and skip its commits if it were ever revived."""
    repo, folder = target.repo, candidate.folder
    fork, tip = Tree(repo, candidate.fork), Tree(repo, candidate.commit)
    try:
        verified = verify_trees(fork, tip, candidate.proposal, None)
        files = verified.files()
    except GitclaimsError:
        # A candidate that cannot be checked can still be turned down.
        verified, files = None, kept_files(candidate.proposal, tip)
    # The report that the reviewer read may hold a judge's notes, so it stays unless the branch has moved past it.
    copy = folder.copy_of(candidate.part)
    if (report := tip.read(folder.verification)) and tip.read(copy) == files[copy]:
        files[folder.verification] = report
    touched = [path for path in repo.changes(fork.oid, tip.oid) if not path.startswith(f"{folder.path}/")]
    if touched:
        files[folder.patch] = repo.raw("diff-tree", "-p", "--binary", fork.oid, tip.oid, "--", *touched)
    return Prepared(verified, target.oid, files, (target.oid,))
