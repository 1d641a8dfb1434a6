"""A blind scoring sheet: one revision, and a blank for each axis."""

from typing import TypeVar

from gitclaims.core.state import Ledger, Status
from gitclaims.core.trial.scores import (
    CLAIM_AXES,
    TEXT_AXES,
    Auditability,
    ClaimScore,
    Comparison,
    Degree,
    Preservation,
    Score,
    Scorer,
)
from gitclaims.errors import GitclaimsError
from gitclaims.store import yamlfile
from gitclaims.store.yamlfile import Format, Strict

Value = TypeVar("Value")


class _ClaimRow(Strict):
    id: str
    approved: str = ""
    test: str = ""
    preservation: Preservation | None = None
    auditability: Auditability | None = None
    note: str = ""


class _SheetFile(Strict):
    format: Format = 1
    revision: str = ""
    claims: tuple[_ClaimRow, ...] = ()
    local_quality: Comparison | None = None
    voice_preservation: Comparison | None = None
    generic_smoothing: Degree | None = None
    ontology_pressure: Degree | None = None
    note: str = ""


def blank_sheet(ledger: Ledger, revision: str) -> str:
    legend = [f"# {axis}: {' | '.join(scale)}" for axis, scale in (CLAIM_AXES | TEXT_AXES).items()]
    rows = [
        {"id": claim.id, "approved": claim.wording, "test": claim.preservation_test}
        | dict.fromkeys([*CLAIM_AXES, "note"], "")
        for claim in ledger.claims
        if claim.status is not Status.RETIRED
    ]
    form = {"format": 1, "revision": revision, "claims": rows} | dict.fromkeys([*TEXT_AXES, "note"], "")
    body = yamlfile.dump(form)
    for axis in CLAIM_AXES | TEXT_AXES:
        body = body.replace(f"{axis}: ''\n", f"{axis}:\n")
    return "\n".join(["# Score the revision against the trial's source. Leave passes/ unopened.", *legend, body])


def read_sheet(data: bytes, path: str, ledger: Ledger, scorer: Scorer) -> Score | None:
    """None for a sheet that nobody has begun."""
    sheet = yamlfile.load(data, _SheetFile, path)
    rows = {row.id: row for row in sheet.claims}
    marks = [getattr(sheet, axis) for axis in TEXT_AXES] + [getattr(r, a) for r in sheet.claims for a in CLAIM_AXES]
    if not any(marks):
        return None

    def need(value: Value | None, name: str) -> Value:
        if value is None:
            raise GitclaimsError(f"{name} has no score", path=path, remedy="Fill in every axis, or none.")
        return value

    claims = tuple(
        ClaimScore(
            row.id, note=row.note, **{axis: need(getattr(row, axis), f"{row.id}'s {axis}") for axis in CLAIM_AXES}
        )
        for row in (need(rows.get(claim.id), claim.id) for claim in ledger.claims if claim.status is not Status.RETIRED)
    )
    return Score(scorer, claims, note=sheet.note, **{axis: need(getattr(sheet, axis), axis) for axis in TEXT_AXES})
