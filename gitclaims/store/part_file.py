"""A side-loaded part of a status file: the part alone, the part under its key, or a whole status file."""

import re
import textwrap
from collections.abc import Collection

from gitclaims.core.candidate.parts import with_part
from gitclaims.core.state import Ledger, Part
from gitclaims.errors import GitclaimsError
from gitclaims.store import yamlfile
from gitclaims.store.status import StatusFile, parse_status
from gitclaims.store.status_edit import write_status
from gitclaims.store.text import decode


def status_with(
    data: bytes, path: str, part: Part, status: bytes, ledger: Ledger, claim_fields: Collection[str]
) -> bytes:
    """The status file `status`, which holds `ledger`, with each part that `data` gives."""
    source = decode(data, path).text
    top = yamlfile.parse(source, path).value
    keys = top.keys() & StatusFile.model_fields.keys() if isinstance(top, dict) else set()
    fields = {*claim_fields, *(name for claim in ledger.claims for name, _ in claim.extra)}
    if top and not keys:
        return write_status(status, with_part(ledger, part, _bare(source, path, part, fields)), path, fields)
    given = parse_status(source, path, fields)
    for each in Part:
        if each in keys:
            ledger = with_part(ledger, each, given)
    # A whole file is taken as it is, with its comments.
    whole = given == ledger and {"format", "claim_ledger"} <= keys
    return decode(status, path).form.encode(source, path) if whole else write_status(status, ledger, path, fields)


def _bare(source: str, path: str, part: Part, fields: Collection[str]) -> Ledger:
    body = textwrap.indent(re.sub(r"(?m)^(?:---|\.\.\.)[ \t]*$", "", source), "  ")
    try:
        return parse_status(f"{part}:\n{body}", path, fields)
    except GitclaimsError as error:
        line = error.line and max(error.line - 1, 1)
        raise GitclaimsError(error.problem, remedy=error.remedy, path=path, line=line) from error
