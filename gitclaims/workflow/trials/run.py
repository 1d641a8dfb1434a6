"""Making a trial's passes, each on the last one's output."""

import time
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from gitclaims.core.candidate.records import SIDE_LOADED
from gitclaims.core.state import Ledger, Status
from gitclaims.core.trial.plan import Arm, Effort, Fate, PassOutput, PassRecord, Slot
from gitclaims.errors import GitclaimsError
from gitclaims.models.client import Client
from gitclaims.models.replies import BadReply
from gitclaims.models.rewrite import rewrite
from gitclaims.store.text import is_supported, read_text
from gitclaims.store.trials import Trial

_SAMPLES = 3


def pending(trial: Trial, only: Collection[Arm] = ()) -> list[Slot]:
    return [slot for slot in trial.plan.slots() if trial.record(slot) is None and (not only or slot.arm in only)]


def run_passes(
    trial: Trial, slots: list[Slot], client: Client, side_loads: Path | None = None
) -> Iterator[tuple[Slot, PassRecord]]:
    """Each pass is saved before it is yielded, so stopping at any point loses at most the one in progress."""
    for slot in slots:
        given = _side_load(side_loads, slot) if side_loads else None
        if given is None and side_loads and not client.has("editor"):
            remedy = f"Add {slot.arm}/{slot.number}.md there, leave the arm out with --arm, or set up a model server."
            raise GitclaimsError(f"nothing to side-load for {slot}", path=str(side_loads), remedy=remedy)
        before, started = client.meter.total, time.monotonic()
        output = _sample(trial, slot, client, given)
        used = client.meter.total - before
        seconds = round(time.monotonic() - started, 1)
        effort = Effort(seconds, used.calls, used.prompt_tokens + used.completion_tokens, used.cost)
        writer = client.model("editor") if given is None else SIDE_LOADED
        record = PassRecord(writer, output.fate, effort, output.findings, output.stop_signal)
        trial.save_pass(slot, output.text, record, output.verification)
        yield slot, record


def _sample(trial: Trial, slot: Slot, client: Client, given: str | None) -> PassOutput:
    """An unusable reply is no pass. Its seed would bring it back on every resumption, so others are tried first."""
    for sample in range(1, _SAMPLES):
        with suppress(BadReply):
            return _make(trial, slot, client.salted(f"{slot}/{sample}"), given)
    return _make(trial, slot, client.salted(f"{slot}/{_SAMPLES}"), given)


def _make(trial: Trial, slot: Slot, client: Client, given: str | None) -> PassOutput:
    previous = trial.output(replace(slot, number=slot.number - 1))
    if slot.arm.gated:
        from gitclaims.workflow.trials.stateful import stateful_pass

        return stateful_pass(trial, slot, previous, client, given)
    if given is None:
        request, claims = trial.plan.request, ""
        if slot.arm is Arm.PROMPTED:
            request, claims = f"{request} {client.prompts.get('trial-prompted')}", _brief(trial.ledger())
        given = rewrite(client, previous, trial.plan.syntax, request, claims=claims)
    return PassOutput(given, Fate.UNCHANGED if given == previous else Fate.KEPT)


def _brief(ledger: Ledger) -> str:
    lines = []
    for claim in ledger.claims:
        if claim.status is not Status.RETIRED:
            notes = (("means", claim.claim), ("broken if", claim.preservation_test), *claim.extra)
            lines.append(" ".join([f'- "{claim.span}"', *(f"({name}: {note})" for name, note in notes if note)]))
    return "\n".join(lines)


def _side_load(folder: Path, slot: Slot) -> str | None:
    arm, repeat = slot.arm, slot.repeat
    places = (f"{arm}/repeat-{repeat}/", f"{arm}/{repeat}/", f"{arm}/", f"{arm}-")
    for stem in (f"{place}{prefix}{slot.number}" for place in places for prefix in ("", "pass-", "pass")):
        for file in sorted(folder.glob(f"{stem}.*")):
            if is_supported(file.name) and len(file.suffixes) == 1:
                return read_text(file).text
    return None
