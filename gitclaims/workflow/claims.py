"""Applying a typed edit to a ledger. Given a reason, it also records its approval."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from gitclaims.core.digests import claim_digest
from gitclaims.core.state import Claim, Status
from gitclaims.errors import GitclaimsError
from gitclaims.git import Repo
from gitclaims.store import paths
from gitclaims.store.status_edit import write_status
from gitclaims.workflow import worktree
from gitclaims.workflow.claim_draft import Draft
from gitclaims.workflow.gate.rules import Rules
from gitclaims.workflow.records import Approved, Recorder, wording_of


@dataclass(frozen=True)
class Edited:
    # Each claim that differs, before and after.
    changes: tuple[tuple[Claim | None, Claim | None], ...]
    approved: Approved
    # Ids that a commit will refuse until they are approved, and ids whose wording the text lacks.
    unapproved: tuple[str, ...]
    ahead: tuple[str, ...]


def edit(
    repo: Repo,
    document: str,
    action: str,
    change: Callable[[Draft], object],
    reason: str | None,
    key: str | None = None,
) -> Edited:
    """Apply `change` to the ledger, and stage it."""
    with worktree.editing(repo):
        draft = Draft(repo, document)
        pair, before = draft.pair, dict(draft.claims)
        change(draft)
        pairs = ((before.get(id_), draft.claims.get(id_)) for id_ in before | draft.claims)
        changes = tuple((old, new) for old, new in pairs if old != new)
        if not changes:
            raise GitclaimsError("that changes nothing", path=document, remedy="See this command's --help.")
        recorder = Recorder(Rules(pair.old), pair, reason or "", key)
        committed = {claim.id: claim for claim in pair.old_ledger.claims} if pair.old_ledger else {}
        unapproved = []
        for old, new in changes:
            id_ = next(claim.id for claim in (old, new) if claim)
            if reason and claim_digest(old) != claim_digest(new):
                mine = [recorder.user.email]
                recorder.add("claim", id_, action, (wording_of(old), wording_of(new)), mine)
                if id_ in committed:
                    recorder.complete("claim", id_, action, (wording_of(committed[id_]), wording_of(new)), mine)
            elif id_ in committed and claim_digest(new) not in (claim_digest(old), claim_digest(committed[id_])):
                unapproved.append(id_)
        path, ledger = paths.status_path(pair.home), replace(draft.ledger, claims=tuple(draft.claims.values()))
        approved = recorder.outcome(
            {path: write_status(pair.new.read(path), ledger, path, pair.new.config.claim_fields)}
        )
        worktree.write(repo, approved.files)
        if pair.new_ledger is None:
            worktree.stage_if_new(repo, [pair.path])
    ahead = (new.id for _, new in changes if new and new.status is not Status.RETIRED and not draft.has(new))
    return Edited(changes, approved, tuple(unapproved), tuple(ahead))


def retire(repo: Repo, document: str, claim_id: str, reason: str | None, key: str | None = None) -> Edited:
    return edit(repo, document, "retire", lambda d: d.put(replace(d.get(claim_id), status=Status.RETIRED)), reason, key)
