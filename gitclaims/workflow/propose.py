"""`propose`: a candidate as a branch, made without touching the work tree or the index."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from gitclaims.core.candidate.following import section_key
from gitclaims.core.candidate.records import Proposal
from gitclaims.core.direction import Direction
from gitclaims.core.prose import parse
from gitclaims.core.roles import Editor, Judge
from gitclaims.core.state import Ledger, Part, State
from gitclaims.errors import GitclaimsError
from gitclaims.git import Repo, encode
from gitclaims.store import paths
from gitclaims.store.part_file import status_with
from gitclaims.store.text import read_bytes, read_text
from gitclaims.store.tree import Tree
from gitclaims.workflow import landing
from gitclaims.workflow.candidates import PREFIX, slug
from gitclaims.workflow.drafts import Drafter, rank
from gitclaims.workflow.verification import Verified


@dataclass(frozen=True)
class Proposed:
    verified: Verified
    branch: str
    commit: str


def begin(repo: Repo, document: str, direction: Direction, writer: str, judge: Judge | None) -> Drafter:
    """Candidates start from HEAD, whatever the work tree holds."""
    base = Tree.head(repo)
    _check_direction(direction, base.state(document), document)
    proposal = Proposal("", document, direction, writer, str(repo.user()), landing.now(), repo.branch() or "")
    return Drafter(base, proposal, judge)


def side_load(drafter: Drafter, file: Path, *, salvage: bool = False) -> Proposed:
    base, document, part = drafter.base, drafter.proposal.document, drafter.proposal.direction.part
    if part is Part.TEXT:
        draft = drafter.of_text(read_text(file).text)
    else:
        path = paths.status_path(document)
        present = (base.read(path) or b"", base.ledger(document) or Ledger())
        draft = drafter.of_status(status_with(read_bytes(file), str(file), part, *present, base.config.claim_fields))
    if draft is None:
        raise GitclaimsError(f"this does not differ from the committed {part}", path=str(file), remedy="Edit it first.")
    return publish(drafter.salvaged(draft) if salvage else draft)


def generate(drafter: Drafter, editor: Editor, count: int, retries: int) -> list[Proposed]:
    """The best first. Drafts that came out the same count once."""
    drafts = filter(None, (drafter.written_by(editor, retries, variant) for variant in range(count)))
    distinct = {draft.new.oid: draft for draft in drafts}
    if not distinct:
        raise GitclaimsError("the editor changed nothing", remedy="Give a more specific --intent, or another model.")
    return [publish(draft) for draft in sorted(distinct.values(), key=rank)]


def publish(draft: Verified, parents: Sequence[str] = ()) -> Proposed:
    """The id comes from the content, so proposing the same thing again finds the same branch."""
    repo, direction = draft.old.repo, draft.proposal.direction
    digest = hashlib.sha256(encode(f"{draft.old.oid} {draft.new.oid} {direction}")).hexdigest()
    proposal = replace(draft.proposal, id=f"{slug(direction.intent)}-{digest[:6]}")
    verified, branch = replace(draft, proposal=proposal), PREFIX + proposal.id
    trailers = {"Claims-Candidate": proposal.id, "Claims-Document": proposal.document, "Claims-Part": direction.part}
    text = landing.message(direction.intent, direction.rationale, trailers)
    commit = landing.commit(repo, repo.edited_tree(draft.new.oid, verified.files()), parents or [draft.old.oid], text)
    with landing.locked(repo):
        if existing := repo.resolve(f"refs/heads/{branch}"):
            return Proposed(verified, branch, existing)
        repo.run("update-ref", "-m", "gitclaims propose", f"refs/heads/{branch}", commit, "")
    return Proposed(verified, branch, commit)


def _check_direction(direction: Direction, state: State, document: str) -> None:
    ids = [claim.id for claim in state.ledger.claims]
    if unknown := [id_ for id_ in direction.claims_at_risk if id_ not in ids]:
        raise GitclaimsError(f"there is no claim {unknown[0]!r}", path=document, remedy=f"It has: {', '.join(ids)}.")
    if direction.part is Part.TEXT and direction.target:
        titles = [s.text for s in parse(state.text, state.syntax).sentences if s.block.kind == "heading"]
        titles += [title for block in parse(state.text, state.syntax).blocks for title in block.headings]
        if section_key(direction.target) not in map(section_key, titles):
            remedy = f"The headings are: {'; '.join(list(dict.fromkeys(titles))[:30]) or 'none'}."
            raise GitclaimsError(f"there is no section named {direction.target!r}", path=document, remedy=remedy)
