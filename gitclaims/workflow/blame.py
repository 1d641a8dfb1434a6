"""`blame`: every wording that a claim has had, with who, when and why."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from gitclaims.core.digests import NOTHING, claim_digest, leads
from gitclaims.core.findings import Verdict
from gitclaims.core.state import Claim
from gitclaims.errors import GitclaimsError
from gitclaims.git import Repo
from gitclaims.store import paths
from gitclaims.store.approvals import Approval
from gitclaims.store.history import Commit, changed_paths, describe, first_parents
from gitclaims.store.tree import Base
from gitclaims.workflow.gate import Gate
from gitclaims.workflow.gate.pairs import Pair, find_pair
from gitclaims.workflow.gate.rules import Rules
from gitclaims.workflow.revisions import commit_named, missing_history
from gitclaims.workflow.worktree import claims_named


@dataclass(frozen=True)
class Approver:
    by: str
    at: str
    reason: str
    # The signature verifies against the allowed signers of the time.
    signed: bool


@dataclass(frozen=True)
class Event:
    """`action` is "pin", a record's action, "unapproved" for a bare ledger edit, or "text" for an edit to the prose."""

    action: str
    document: str
    commit: Commit
    status: str
    wording: str
    approvers: tuple[Approver, ...] = ()
    # For an edit to the prose: how it stood against the approved wording.
    verdict: Verdict | None = None

    @property
    def by(self) -> str:
        return self.approvers[0].by if self.approvers else str(self.commit.author)

    @property
    def at(self) -> str:
        return self.approvers[0].at if self.approvers else self.commit.at

    @property
    def reason(self) -> str:
        return self.approvers[0].reason if self.approvers else self.commit.subject


def blame(repo: Repo, document: str, ids: Sequence[str] = (), *, text: bool = True) -> dict[str, list[Event]]:
    """Each claim's events, oldest first. Without `text`, only the ledger's, and no model is needed."""
    if repo.is_shallow():
        raise missing_history(repo, "this shallow clone lacks the document's history")
    steps = document_history(repo, document)
    known = list(dict.fromkeys(claim.id for pair in steps if pair.new_ledger for claim in pair.new_ledger.claims))
    if not steps:
        raise GitclaimsError("it has no committed ledger", path=document, remedy="Run `gitclaims track`, and commit.")
    events: dict[str, list[Event]] = {id_: [] for id_ in (claims_named(ids, known, document) if ids else known)}
    for index, pair in enumerate(steps):
        commit = describe(repo, pair.new.oid)
        for id_, story in events.items():
            story += _ledger_events(steps[index:], id_, commit)
        for id_, event in _text_events(pair, list(events), commit) if text else ():
            events[id_].append(event)
    return events


def document_history(repo: Repo, document: str) -> list[Pair]:
    """The commits that touched a document or its ledger while it had one, oldest first, through renames."""
    pairs = []
    for step, changed in reversed(list(changed_paths(repo, first_parents(repo, commit_named(repo, "HEAD"))))):
        if any(document in (path, paths.document_of(path)) for path in changed):
            pair = find_pair(Base(repo, step.parent or repo.empty_tree), Base(repo, step.oid), document)
            if pair.old_ledger or pair.new_ledger or pair.new.files(paths.approvals_folder(document)):
                pairs.append(pair)
            document = pair.old_path
    return pairs[::-1]


def claims_around(pair: Pair, id_: str) -> tuple[Claim | None, Claim | None]:
    ledgers = pair.old_ledger, pair.new_ledger
    old, new = (next((c for c in each.claims if c.id == id_), None) if each else None for each in ledgers)
    return old, new


def _is_changed(pair: Pair, id_: str) -> bool:
    old, new = claims_around(pair, id_)
    return old != new and claim_digest(old) != claim_digest(new)


def _ledger_events(steps: Sequence[Pair], id_: str, commit: Commit) -> Iterator[Event]:
    pair = steps[0]
    if not _is_changed(pair, id_):
        return
    old, new = claims_around(pair, id_)
    # An approval, or a second signature, may arrive in a later commit than the change.
    until = next((index for index, later in enumerate(steps) if index and _is_changed(later, id_)), len(steps))
    records = sorted((r for later in steps[:until] for r in later.approvals("claim", id_)), key=lambda r: r.at)
    start, end = claim_digest(old), claim_digest(new)
    edges = list(dict.fromkeys(record.step for record in records))
    chain = [edge for edge in edges if leads(edges, edge[1], end) and (old is None or leads(edges, start, edge[0]))]
    bare = Event(
        "unapproved" if old else "pin", pair.path, commit, new.status if new else "", new.wording if new else ""
    )
    if not chain or not leads(edges, start if old else chain[0][0], end):
        yield bare
        return
    if old is None and chain[0][0] != NOTHING:  # Pinned and then changed within one squashed commit.
        first = next(record.old for record in records if record.step == chain[0])
        yield replace(bare, status=first.status, wording=first.wording)
    rules = Rules(pair.old)
    for edge in chain:
        given = [record for record in records if record.step == edge]
        said = replace(bare, status=given[0].new.status, wording=given[0].new.wording) if edge[1] != end else bare
        yield replace(said, action=given[0].action, approvers=tuple(_approver(record, rules) for record in given))


def _approver(record: Approval, rules: Rules) -> Approver:
    return Approver(record.by, record.at, record.reason, rules.key_of(record, record.email) is not None)


def _text_events(pair: Pair, ids: list[str], commit: Commit) -> Iterator[tuple[str, Event]]:
    if not pair.new_ledger or pair.old_text is None or pair.new_text in (None, pair.old_text):
        return
    claims = [claim for claim in pair.new_ledger.claims if claim.id in ids]
    report = Gate(pair.old, pair.new, quick=True).report(pair, claims)
    before = Gate(pair.old, pair.new).report(replace(pair, new=pair.old, path=pair.old_path), claims)
    earlier = {result.id: result.current for result in before.claims} if before else {}
    for result in report.claims if report else ():
        as_approved = result.verdict is Verdict.PASS and result.current == result.approved
        moved = result.current != earlier.get(result.id) or (
            result.verdict is not Verdict.PASS and not result.inherited
        )
        if moved and not (as_approved and _is_changed(pair, result.id)):
            yield result.id, Event("text", pair.path, commit, result.status, result.current, verdict=result.verdict)
