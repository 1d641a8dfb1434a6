"""Reading a status file, the contract for editing one document."""

import hashlib
import re
from collections.abc import Collection
from typing import Annotated

from pydantic import AfterValidator, ConfigDict, Field

from gitclaims.core.state import Claim, GapPolicy, Ledger, PresentationSpec, Rubric, Status
from gitclaims.errors import GitclaimsError
from gitclaims.store import yamlfile
from gitclaims.store.yaml_tree import Node
from gitclaims.store.yamlfile import AnyCase, Format, Strict, Strings

MAX_CLAIMS = 2_000


def _filled(text: str) -> str:
    if not text.strip():
        raise ValueError("must not be empty")
    return text


def _marker(text: str) -> str:
    if "{action}" not in text or "{note}" not in text:
        raise ValueError("must hold {action} and {note}")
    return text


class ClaimEntry(Strict):
    # Further keys are checked against the declared claim fields.
    model_config = ConfigDict(extra="allow")

    id: Annotated[str, AfterValidator(_filled)]
    status: Annotated[Status, AnyCase] = Status.ASSERTED
    span: Annotated[str, AfterValidator(_filled)] = Field(description="The approved wording, quoted from the text.")
    sentence: str = Field(default="", description="The approved sentences around the span. The tool fills this in.")
    context: Strings = Field(
        default=(), description="Approved passages that bear on the claim. The tool fills this in."
    )
    claim: str = Field(default="", description="What the span commits the author to, in plain words.")
    preservation_test: str = Field(default="", description="What would count as a change. Prose, never executed.")
    canonical: str = Field(
        "", description="The proposition as it is debated; it identifies the claim across documents."
    )
    stance: str = Field(default="", description="The author's stance on the canonical form.")

    def value(self) -> Claim:
        extra = tuple(sorted((name, str(text)) for name, text in (self.model_extra or {}).items() if text))
        return Claim(**{name: getattr(self, name) for name in ClaimEntry.model_fields}, extra=extra)


class SpecEntry(Strict):
    voice: str = ""
    register_: str = Field(default="", alias="register")  # BaseModel has an attribute of that name.
    avoid: Strings = ()
    preserve: Strings = ()

    def value(self) -> PresentationSpec:
        return PresentationSpec(self.voice, self.register_, self.avoid, self.preserve)


class RubricEntry(Strict):
    primary_goal: str = ""
    secondary_goals: Strings = ()
    non_goals: Strings = ()
    stop_condition: str = ""

    def value(self) -> Rubric:
        return Rubric(**dict(self))


class GapPolicyEntry(Strict):
    close_in_text: Strings = ()
    extract_candidate: Strings = ()
    marker_format: Annotated[str, AfterValidator(_marker)] = GapPolicy().marker_format

    def value(self) -> GapPolicy:
        return GapPolicy(**dict(self))


class StatusFile(Strict):
    format: Format = 1
    claim_fields: Strings = Field(default=(), description="Further text fields that this file's claims may have.")
    claim_ledger: tuple[ClaimEntry, ...] = ()
    presentation_spec: SpecEntry | None = None
    rubric: RubricEntry | None = None
    gap_policy: GapPolicyEntry | None = None
    notes: Strings = ()


def parse_status(data: bytes | str, path: str, claim_fields: Collection[str] = ()) -> Ledger:
    """`claim_fields` admits extra fields besides those that the file declares."""
    tree = yamlfile.parse(data, path)
    if not tree.value:
        raise GitclaimsError(
            "the status file is empty", path=path, line=1, remedy="Add `format: 1` and `claim_ledger`."
        )
    declared = tree.value.get("claim_fields") if isinstance(tree.value, dict) else None
    _check_keys(tree, [*ClaimEntry.model_fields, *claim_fields, *_names(declared)], path)
    file = yamlfile.validate(tree, StatusFile, path)
    lines: dict[str, int] = {}
    for index, entry in enumerate(file.claim_ledger):
        line = tree.line_of(("claim_ledger", index, "id"))
        if entry.id in lines:
            problem = f"the id `{entry.id}` is on lines {lines[entry.id]} and {line}"
            raise GitclaimsError(problem, path=path, line=line, remedy="Give one of them another id.")
        lines[entry.id] = line
    return Ledger(
        tuple(entry.value() for entry in file.claim_ledger),
        file.presentation_spec.value() if file.presentation_spec else None,
        file.rubric.value() if file.rubric else None,
        file.gap_policy.value() if file.gap_policy else None,
        "\n".join(file.notes),
    )


def _names(node: Node | None) -> list[str]:
    items = [] if node is None else node.value if isinstance(node.value, list) else [node]
    return [item.value for item in items if isinstance(item.value, str)]


def _entries(tree: Node) -> list[Node]:
    ledger = tree.value.get("claim_ledger") if isinstance(tree.value, dict) else None
    return ledger.value if ledger and isinstance(ledger.value, list) else []


def _check_keys(tree: Node, known: list[str], path: str) -> None:
    entries = _entries(tree)
    if len(entries) > MAX_CLAIMS:
        problem = f"more than {MAX_CLAIMS:,} claims"
        raise GitclaimsError(problem, path=path, line=entries[MAX_CLAIMS].line, remedy="Split the document.")
    for entry in entries:
        for key, node in entry.value.items() if isinstance(entry.value, dict) else ():
            if key not in known:
                raise yamlfile.unknown_key(key, known, path, entry.key_lines[key])
            if key not in ClaimEntry.model_fields and isinstance(node.value, list | dict):
                raise GitclaimsError(
                    f"{key}: expected text", path=path, line=node.line, remedy="Write it as one value."
                )


def claim_line(data: bytes | str, path: str, claim_id: str) -> int:
    """The line on which a claim's entry starts, or 1."""
    for entry in _entries(yamlfile.parse(data, path)):
        if isinstance(entry.value, dict) and "id" in entry.value and entry.value["id"].value == claim_id:
            return entry.line
    return 1


def new_id(span: str, taken: Collection[str]) -> str:
    """An id made from the wording, so that two branches which add different claims choose different ids."""
    seed = re.sub(r"\s+", " ", span).strip().encode()
    while (candidate := f"C{(seed := hashlib.sha256(seed).digest()).hex()[:5]}") in taken:
        pass
    return candidate
