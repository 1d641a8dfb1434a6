"""Judging one text against another, with no repository."""

import os
from pathlib import Path
from typing import get_args

from gitclaims.core.findings import Report
from gitclaims.core.reader import Reader
from gitclaims.core.state import Ledger, Syntax
from gitclaims.core.verify import verify
from gitclaims.errors import GitclaimsError
from gitclaims.models.local import LocalReader
from gitclaims.store.config import parse_config
from gitclaims.store.paths import CONFIG
from gitclaims.store.status import parse_status
from gitclaims.store.text import read_bytes

# One for the process, so that a loop over `compare` loads the model once.
_READERS: dict[tuple[str | None, ...], LocalReader] = {}


def default_reader() -> LocalReader:
    key = (os.environ.get("GITCLAIMS_MODEL_DIR"), os.environ.get("GITCLAIMS_CACHE"))
    if key not in _READERS:
        _READERS[key] = LocalReader()
    return _READERS[key]


def compare(
    old_text: str,
    new_text: str,
    ledger: Ledger | None = None,
    *,
    syntax: Syntax = "markdown",
    reader: Reader | None = None,
) -> Report:
    """Say which claims `new_text` keeps. Without a ledger, every sentence of `old_text` is a claim."""
    if syntax not in get_args(Syntax):
        raise GitclaimsError(f"unknown syntax {syntax!r}", remedy=f"Use one of: {', '.join(get_args(Syntax))}.")
    claims = None if ledger is None else ledger.claims
    return verify(old_text, new_text, claims, syntax=syntax, reader=reader or default_reader())


def load_ledger(path: str | os.PathLike[str]) -> Ledger:
    """Read a status file. Inside a repository's ledgers/ folder, its claims may have the template's fields."""
    file = Path(path)
    configs = (folder.parent / CONFIG for folder in file.absolute().parents if folder.name == "ledgers")
    config = next((config for config in configs if config.is_file()), None)
    claim_fields = parse_config(read_bytes(config)).claim_fields if config else ()
    return parse_status(read_bytes(file), os.fspath(path), claim_fields)
