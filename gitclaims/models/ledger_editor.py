"""The editor's work on a status file: claims by operations, and the three small parts whole."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from json import dumps
from typing import Literal

from pydantic import BaseModel

from gitclaims.core.direction import Direction
from gitclaims.core.state import Claim, GapPolicy, Ledger, Part, PresentationSpec, Rubric, State, Status
from gitclaims.errors import GitclaimsError
from gitclaims.models import briefs
from gitclaims.models.client import Client
from gitclaims.models.prompts import quoted
from gitclaims.models.replies import BadReply, Shape, one_line, parse
from gitclaims.models.rewrite import TEMPERATURE
from gitclaims.store.status import new_id


class _ClaimEdit(BaseModel):
    action: Literal["add", "change", "remove"]
    id: str
    status: Status
    span: str
    claim: str
    preservation_test: str


class _ClaimEdits(BaseModel):
    edits: list[_ClaimEdit]


class _Spec(BaseModel):
    voice: str
    # `register` is a method of every pydantic model.
    level_of_formality: str
    avoid: tuple[str, ...]
    preserve: tuple[str, ...]


class _Rubric(BaseModel):
    primary_goal: str
    secondary_goals: tuple[str, ...]
    non_goals: tuple[str, ...]
    stop_condition: str


class _Gaps(BaseModel):
    close_in_text: tuple[str, ...]
    extract_candidate: tuple[str, ...]


def write_ledger(client: Client, state: State, direction: Direction, findings: Sequence[str], variant: int) -> Ledger:
    ledger = state.ledger

    def request(current: object) -> str:
        return quoted(
            document=state.text,
            part=direction.part,
            current=dumps(current, ensure_ascii=False),
            direction=briefs.of_direction(direction),
            findings=briefs.bullets(findings),
        )

    def rewritten(shape: type[Shape], current: Shape) -> Shape:
        system, user = client.prompts.get("editor-part"), request(current.model_dump())
        return client.ask("editor", system, user, shape, sample=variant, temperature=TEMPERATURE)

    if direction.part is Part.PRESENTATION_SPEC:
        old = ledger.presentation_spec or PresentationSpec()
        new = rewritten(_Spec, _Spec(level_of_formality=old.register, **asdict(old)))
        spec = PresentationSpec(new.voice, new.level_of_formality, new.avoid, new.preserve)
        return replace(ledger, presentation_spec=spec)
    if direction.part is Part.RUBRIC:
        rubric = rewritten(_Rubric, _Rubric(**asdict(ledger.rubric or Rubric())))
        return replace(ledger, rubric=Rubric(**rubric.model_dump()))
    if direction.part is Part.GAP_POLICY:
        policy = ledger.gap_policy or GapPolicy()
        return replace(ledger, gap_policy=replace(policy, **rewritten(_Gaps, _Gaps(**asdict(policy))).model_dump()))
    shown = ("id", "status", "span", "claim", "preservation_test")
    claims = client.call(
        "editor",
        client.prompts.get("editor-claims"),
        request([{name: getattr(claim, name) for name in shown} for claim in ledger.claims]),
        lambda reply: _edited_claims(state, parse(reply, _ClaimEdits).edits),
        shape=_ClaimEdits,
        sample=variant,
        temperature=TEMPERATURE,
    )
    return replace(ledger, claims=claims)


def _edited_claims(state: State, edits: Sequence[_ClaimEdit]) -> tuple[Claim, ...]:
    claims = {claim.id: claim for claim in state.ledger.claims}
    for edit in edits:
        if edit.action == "add":
            added = _written(edit, Claim("", edit.status, ""), state)
            added = replace(added, id=new_id(added.span, claims))
            claims[added.id] = added
        elif edit.id not in claims:
            raise BadReply(f"the model edited claim {edit.id!r}, which the ledger does not have")
        elif edit.action == "remove":
            del claims[edit.id]
        else:
            claims[edit.id] = _written(edit, claims[edit.id], state)
    return tuple(claims.values())


def _written(edit: _ClaimEdit, old: Claim, state: State) -> Claim:
    from gitclaims.core.pin import pin

    span = one_line(edit.span) or old.span
    if not span:
        raise BadReply("the model added a claim without a span")
    claim = replace(
        old,
        status=edit.status,
        claim=one_line(edit.claim) or old.claim,
        preservation_test=one_line(edit.preservation_test) or old.preservation_test,
    )
    if span == one_line(old.span):
        return claim
    claim = replace(claim, span=span, sentence="", canonical="", stance="")
    try:
        return pin(claim, state.text, state.syntax)
    except GitclaimsError:
        # The ledger is ahead of the text, which a later edit must bring into line.
        sentence = old.sentence.replace(old.span, span) if old.span and old.span in old.sentence else ""
        return replace(claim, sentence=sentence)
