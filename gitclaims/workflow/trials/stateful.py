"""A pass of a gated arm: propose, verify and accept, on real branches in a scratch repository."""

import tempfile
from dataclasses import replace
from pathlib import Path

from gitclaims.core.candidate.records import SIDE_LOADED, Stop
from gitclaims.core.direction import Direction
from gitclaims.core.findings import Verdict
from gitclaims.core.roles import Editor, Round
from gitclaims.core.state import Part
from gitclaims.core.trial.plan import Fate, PassOutput, Slot
from gitclaims.git import Repo
from gitclaims.models.client import Client
from gitclaims.models.editor import ServerEditor
from gitclaims.store import paths, yamlfile
from gitclaims.store.text import write_bytes
from gitclaims.store.tree import Tree
from gitclaims.store.trials import Trial, ledger_name
from gitclaims.workflow import landing
from gitclaims.workflow.accept import Acceptance, accept
from gitclaims.workflow.passes import is_stuck, next_step
from gitclaims.workflow.propose import begin, publish
from gitclaims.workflow.reject import reject

_SETTINGS = {
    "user.name": "Trial",
    "user.email": "trial@example.com",
    "commit.gpgSign": "false",
    "merge.verifySignatures": "false",
    "core.autocrlf": "false",
    "core.hooksPath": "no-hooks",
}


def stateful_pass(trial: Trial, slot: Slot, previous: str, client: Client, given: str | None) -> PassOutput:
    """Nobody is there to approve, so `review` rejects. No judge takes part: it may be the trial's scorer."""
    editor = ServerEditor(client) if given is None else None
    direction = Direction(Part.TEXT, trial.plan.request)
    with tempfile.TemporaryDirectory(prefix="gitclaims-trial-", ignore_cleanup_errors=True) as folder:
        repo = _scratch(Path(folder), trial, slot, previous)
        drafter = begin(repo, trial.source_name, direction, editor.name if editor else SIDE_LOADED, None)
        if editor:
            draft = drafter.written_by(editor, trial.plan.retries)
        else:
            draft = (loaded := drafter.of_text(given or "")) and drafter.salvaged(loaded)
        output = PassOutput(previous, Fate.UNCHANGED)
        if draft:
            proposed = publish(draft).verified
            id_, problems = proposed.proposal.id, proposed.verification.problems
            if proposed.verification.verdict is Verdict.PASS:
                accept(repo, id_, Acceptance())
                fate, problems = Fate.SALVAGED if draft.proposal.salvaged else Fate.KEPT, draft.proposal.salvaged
            else:
                reject(repo, id_, "It did not pass verification.")
                fate = Fate.REJECTED
            text = Tree.head(repo).state(trial.source_name).text
            output = PassOutput(text, fate, problems, verification=proposed.markdown)
    return replace(output, stop_signal=_stop_signal(trial, slot, output, editor))


def _scratch(folder: Path, trial: Trial, slot: Slot, previous: str) -> Repo:
    """The text so far, under the initial ledger."""
    repo, name = Repo(folder), trial.source_name
    repo.run("init", "--quiet", "--template=", "--initial-branch=main")
    for key, value in _SETTINGS.items():
        repo.run("config", key, value)
    config = yamlfile.dump({"format": 1, "claim_fields": list(trial.plan.fields)})
    files = {paths.CONFIG: config.encode(), paths.status_path(name): trial.read(ledger_name(slot.arm))}
    for path, content in {**files, name: previous.encode()}.items():
        write_bytes(folder / path, content)
        repo.stage(path)
    repo.run("update-ref", "HEAD", landing.commit(repo, repo.run("write-tree"), [], "The text before this pass\n"))
    return repo


def _stop_signal(trial: Trial, slot: Slot, output: PassOutput, editor: Editor | None) -> str:
    earlier = list(filter(None, (trial.record(replace(slot, number=number)) for number in range(1, slot.number))))
    direction = Direction(Part.TEXT, trial.plan.request)
    fates = [*(record.fate for record in earlier), output.fate]
    rounds = [Round(direction, fate in (Fate.KEPT, Fate.SALVAGED), fate) for fate in fates]
    if is_stuck(rounds):
        return Stop.REJECTIONS
    # Only the first signal counts, and one after the last pass could not be tested against a later text.
    if editor is None or slot.number == trial.plan.passes or any(record.stop_signal for record in earlier):
        return ""
    step = next_step(trial.state(output.text, slot.arm), trial.plan.request, rounds, editor, None)
    return step if isinstance(step, Stop) else ""
