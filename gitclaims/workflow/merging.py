"""The tree that accepting a candidate would give."""

from gitclaims.core.ledger_merge import merge_ledgers
from gitclaims.errors import GitclaimsError
from gitclaims.store import paths
from gitclaims.store.status import parse_status
from gitclaims.store.status_edit import write_status
from gitclaims.store.tree import Tree
from gitclaims.workflow.candidates import Candidate


def merged_tree(target: Tree, candidate: Candidate) -> Tree:
    """Git merges every file but the document's status file, whose claims are merged by id."""
    repo, document = target.repo, candidate.document
    oid, conflicts = repo.merged_tree(target.oid, candidate.commit)
    status = paths.status_path(document)
    fork, tip = Tree(repo, candidate.fork), Tree(repo, candidate.commit)
    base, ours, theirs = (tree.ledger(document) for tree in (fork, target, tip))
    if base and ours and theirs and len({tree.read(status) for tree in (fork, target, tip)}) == 3:
        merge = merge_ledgers(base, ours, theirs)
        fields = target.config.claim_fields
        by_lines = None if status in conflicts else repo.read(oid, status)
        conflicts = [path for path in conflicts if path != status] + [f"{status} ({id_})" for id_ in merge.conflicts]
        # Git's own merge keeps the comments of both sides, so it is the better start wherever it is readable.
        start = by_lines if by_lines and _readable(by_lines, status, fields) else target.read(status)
        oid = repo.edited_tree(oid, {status: write_status(start, merge.ledger, status, fields)})
    if conflicts:
        remedy = f"Merge the target into {candidate.branch} and resolve it there, or propose the edit again."
        raise GitclaimsError(f"{candidate.id} conflicts with the target in {', '.join(conflicts)}", remedy=remedy)
    return Tree(repo, oid)


def _readable(data: bytes, path: str, fields: tuple[str, ...]) -> bool:
    try:
        parse_status(data, path, fields)
    except GitclaimsError:
        return False
    return True
