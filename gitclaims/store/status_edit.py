"""Writing a ledger into a status file so that only the values that changed are touched."""

from collections.abc import Collection, Mapping
from dataclasses import asdict

from gitclaims.core.state import Claim, Ledger
from gitclaims.errors import GitclaimsError
from gitclaims.store.status import ClaimEntry, parse_status
from gitclaims.store.text import decode
from gitclaims.store.yaml_edit import edit_entries, edit_key
from gitclaims.store.yamlfile import Quoted

EMPTY = b"format: 1\nclaim_ledger: []\n"
_UNQUOTED = ("id", "status", "stance")
_PARTS = ("presentation_spec", "rubric", "gap_policy")
_BY_HAND = "Write out any YAML anchors and aliases in full, then try again."


def entry_of(claim: Claim) -> dict[str, object]:
    """A claim as a status file spells it."""
    values = {name: getattr(claim, name) for name in ClaimEntry.model_fields} | dict(claim.extra)
    return {name: str(value) if name in _UNQUOTED else _quoted(value) for name, value in values.items() if value}


def _quoted(value: str | tuple[str, ...]) -> object:
    return Quoted(value) if isinstance(value, str) else [Quoted(item) for item in value]


def write_status(data: bytes | None, ledger: Ledger, path: str, claim_fields: Collection[str] = ()) -> bytes:
    """The file `data` (None for a new one) changed to hold `ledger`. Existing claims keep their order."""
    file = decode(EMPTY if data is None else data, path)
    fields = {*claim_fields, *(name for claim in ledger.claims for name, _ in claim.extra)}
    before = parse_status(file.text, path, fields)
    source = edit_entries(file.text, "claim_ledger", _entries(before), _entries(ledger))
    for part in _PARTS:
        if (value := getattr(ledger, part)) != getattr(before, part):
            source = edit_key(source, part, value and {key: item for key, item in asdict(value).items() if item})
    if ledger.notes != before.notes:
        source = edit_key(source, "notes", ledger.notes or None)
    _confirm(source, ledger, path, fields)
    return file.form.encode(source, path)


def _entries(ledger: Ledger) -> Mapping[str, Mapping[str, object]]:
    return {claim.id: entry_of(claim) for claim in ledger.claims}


def _confirm(source: str, ledger: Ledger, path: str, fields: set[str]) -> None:
    """Anchors can make an edit in one place show in another, so the result is read back before it is trusted."""
    try:
        written = parse_status(source, path, fields)
    except GitclaimsError as error:
        raise GitclaimsError(f"the edit would break this file: {error.problem}", path=path, remedy=_BY_HAND) from error
    if _entries(written) != _entries(ledger):
        raise GitclaimsError("the edit would change other claims too", path=path, remedy=_BY_HAND)
