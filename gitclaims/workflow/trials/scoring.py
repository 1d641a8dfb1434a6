"""Scoring a trial's texts blind: by a model server, at the terminal, or on sheets to fill in."""

from collections.abc import Iterator
from dataclasses import dataclass

from gitclaims.core.state import Status
from gitclaims.core.trial.scores import Scorer
from gitclaims.models.client import Client
from gitclaims.models.scorer import score_revision
from gitclaims.store.sheets import blank_sheet, read_sheet
from gitclaims.store.trials import Trial

SHEETS = "sheets"


@dataclass(frozen=True)
class Sheet:
    """A text to score, with nothing that tells its arm or its pass."""

    id: str
    text: str


def unscored(trial: Trial, *, again: bool = False) -> list[Sheet]:
    """In the order of their digests, which shuffles them."""
    texts = {trial.output(slot) for slot in trial.plan.slots() if trial.record(slot)} - {trial.source}
    sheets = [Sheet(trial.sheet_id(text), text) for text in texts if again or trial.score(text) is None]
    return sorted(sheets, key=lambda sheet: sheet.id)


def score_with_model(trial: Trial, sheets: list[Sheet], client: Client) -> None:
    claims = [claim for claim in trial.ledger().claims if claim.status is not Status.RETIRED]
    client.model("judge")

    def score(sheet: Sheet) -> None:
        trial.save_score(sheet.text, score_revision(client, trial.source, sheet.text, claims))

    client.map(score, sheets, "Scoring")


def write_sheets(trial: Trial, sheets: list[Sheet]) -> None:
    """A sheet that is already there may be half filled in, and stays."""
    for sheet in sheets:
        if not trial.file(_name(sheet)).exists():
            trial.write(_name(sheet), blank_sheet(trial.ledger(), sheet.text))


def collect_sheets(trial: Trial, scorer: Scorer) -> Iterator[Sheet]:
    """Turn each sheet that is filled in into a score, and remove it."""
    for sheet in unscored(trial, again=True):
        name = _name(sheet)
        if trial.file(name).is_file() and (
            score := read_sheet(trial.read(name), trial.shown(name), trial.ledger(), scorer)
        ):
            trial.save_score(sheet.text, score)
            trial.file(name).unlink()
            yield sheet


def _name(sheet: Sheet) -> str:
    return f"{SHEETS}/{sheet.id}.yaml"
