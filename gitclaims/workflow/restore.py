"""`restore`: put the approved wording back, and keep the rest of the edit."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from gitclaims.core.findings import Verdict
from gitclaims.core.judgement import ClaimChange, Standing
from gitclaims.errors import GitclaimsError
from gitclaims.git import Repo
from gitclaims.store import paths
from gitclaims.store.status_edit import write_status
from gitclaims.store.tree import Base, Tree
from gitclaims.workflow import worktree
from gitclaims.workflow.gate import Gate, contract
from gitclaims.workflow.gate.pairs import Pair, find_pair
from gitclaims.workflow.revisions import fork_point
from gitclaims.workflow.worktree import Files


@dataclass(frozen=True)
class Restored:
    files: Files
    ids: tuple[str, ...] = ()


def restore(repo: Repo, document: str, ids: Sequence[str] | None = None, *, base: str | None = None) -> Restored:
    """Mend the work tree, and the index too where the edit is staged. With no ids, every claim that is flagged."""
    with worktree.editing(repo):
        head = Tree.head(repo)
        old = Base(repo, fork_point(repo, base)) if base else head
        on_disk = _restore(old, Tree.working(repo), document, ids)
        staged = Tree.staged(repo)
        edited = repo.changes(head.oid, staged.oid)
        is_staged = any(document in (path, paths.document_of(path)) for path in edited)
        in_index = _restore(old, staged, document, ids, must_know=False) if is_staged else Restored({})
        files = {path: content for path, content in in_index.files.items() if path in edited and content is not None}
        worktree.write(repo, on_disk.files, stage=False)
        repo.stage_contents(files)
    return Restored(
        in_index.files | on_disk.files if files else on_disk.files, tuple(dict.fromkeys(on_disk.ids + in_index.ids))
    )


def restored_files(base: Tree, new: Tree, document: str, ids: Sequence[str] | None = None) -> Files:
    """The files that undo what `new` does, without approval, to these claims."""
    return _restore(base, new, document, ids).files


def _restore(base: Tree, new: Tree, document: str, typed: Sequence[str] | None, *, must_know: bool = True) -> Restored:
    if document == paths.CONFIG:
        return Restored(contract.policy_pair(base, new).lost_records())
    gate, pair = Gate(base, new), find_pair(base, new, document)
    if must_know and pair.old_ledger is None and pair.new_ledger is None:
        raise GitclaimsError("it has no ledger", path=document, remedy="Run `gitclaims track` on it first.")
    changes = contract.claim_changes(pair, gate.rules)
    claims = contract.held_claims(pair, changes)
    known = [claim.id for claim in claims]
    if typed and must_know:
        worktree.claims_named(typed, known, document)
    wanted = [id_ for id_ in known if not typed or id_.casefold() in map(str.casefold, typed)]
    undone = [change for change in changes if change.standing is Standing.UNAPPROVED and change.old.id in wanted]
    files = pair.lost_records() | _ledger_without(pair, undone)
    ids = [change.old.id for change in undone]
    text = new.text(pair.path)
    if text is None and wanted and (deleted := base.read(pair.old_path)) is not None:
        return Restored(files | {pair.path: deleted}, tuple(wanted))
    if text and (report := gate.report(pair, claims)):
        flagged = [
            result.id
            for result in report.claims
            if result.verdict is not Verdict.PASS and result.id in wanted and (typed or result.status.blocks)
        ]
        if flagged and (mended := report.salvage(flagged)) != text.text:
            files[pair.path] = text.form.encode(mended, pair.path)
            ids += flagged
        elif flagged and must_know:
            remedy = "Edit the passage by hand; `gitclaims status` shows the approved wording."
            raise GitclaimsError(f"cannot put {', '.join(flagged)} back", path=pair.path, remedy=remedy)
    return Restored(files, tuple(dict.fromkeys(ids)))


def _ledger_without(pair: Pair, undone: list[ClaimChange]) -> Files:
    if not undone:
        return {}
    path = paths.status_path(pair.home)
    if pair.new_ledger is None:
        return {path: pair.old.read(paths.status_path(pair.old_path))}
    claims = {claim.id: claim for claim in pair.new_ledger.claims} | {change.old.id: change.old for change in undone}
    ledger = replace(pair.new_ledger, claims=tuple(claims.values()))
    return {path: write_status(pair.new.read(path), ledger, path, pair.new.config.claim_fields)}
