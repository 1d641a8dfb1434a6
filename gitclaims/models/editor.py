"""The editor role: writes one part of a state from a direction. It only ever proposes."""

from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import BaseModel

from gitclaims.core.direction import Direction
from gitclaims.core.prose import parse
from gitclaims.core.roles import NextStep, Round
from gitclaims.core.state import Claim, Ledger, Part, State, Status
from gitclaims.errors import GitclaimsError
from gitclaims.models import briefs, replies
from gitclaims.models.client import Client
from gitclaims.models.ledger_editor import write_ledger
from gitclaims.models.passages import Passage, batches, passages_of, replace_passages
from gitclaims.models.prompts import quoted
from gitclaims.models.replies import BadReply, one_line
from gitclaims.models.rewrite import TEMPERATURE, reject_elision, room_to_rewrite, whole_document

WORDS_PER_REQUEST = 1200


class _Edit(BaseModel):
    passage: int
    text: str


class _PassageEdits(BaseModel):
    edits: list[_Edit]


class _NextStep(BaseModel):
    weakness: str
    intent: str
    section: str
    stop_condition_met: bool
    polish_only: bool


@dataclass(frozen=True)
class ServerEditor:
    client: Client

    @property
    def name(self) -> str:
        return self.client.model("editor")

    def write_text(self, state: State, direction: Direction, *, findings: Sequence[str] = (), variant: int = 0) -> str:
        passages = passages_of(parse(state.text, state.syntax), direction.target)
        if not passages:
            raise GitclaimsError("there is no prose to edit there", remedy="Name another section, or use --from.")
        groups = batches(passages, lambda passage: passage.text, WORDS_PER_REQUEST)
        sees_everything = len(groups) == 1 and not direction.target

        def edit(group: list[Passage]) -> dict[Passage, str] | str:
            def read(reply: str) -> dict[Passage, str] | str:
                if sees_everything and not reply.lstrip().startswith(("{", "[", "```json")) and '"edits"' not in reply:
                    return _complete_version(reply, state)
                return _read_edits(reply, group)

            return self.client.call(
                "editor",
                self.client.prompts.get("editor"),
                _request(state, direction, group, findings),
                read,
                shape=_PassageEdits,
                sample=variant,
                temperature=TEMPERATURE,
                max_tokens=room_to_rewrite(" ".join(passage.text for passage in group)) + 16 * len(group),
            )

        edits: dict[Passage, str] = {}
        for answer in self.client.map(edit, groups, "Editing"):
            if isinstance(answer, str):
                return answer
            edits |= answer
        return replace_passages(state.text, state.syntax, edits)

    def write_ledger(
        self, state: State, direction: Direction, *, findings: Sequence[str] = (), variant: int = 0
    ) -> Ledger:
        return write_ledger(self.client, state, direction, findings, variant)

    def next_step(self, state: State, intent: str, rounds: Sequence[Round]) -> NextStep:
        earlier = (
            f"{past.direction.intent} ({'accepted' if past.accepted else f'rejected: {past.reason}'})"
            for past in rounds
        )
        request = quoted(
            document=state.text,
            rubric=briefs.of_part(state.ledger.rubric),
            wish=intent,
            earlier=briefs.bullets(earlier),
        )
        step = self.client.ask("editor", self.client.prompts.get("direction"), request, _NextStep, max_tokens=300)
        document = parse(state.text, state.syntax)
        sections = {title.casefold(): title for passage in passages_of(document) for title in passage.block.headings}
        target = sections.get(one_line(step.section).lstrip("# ").casefold(), "")
        direction = Direction(
            Part.TEXT,
            intent=one_line(step.intent) or intent or "Serve the rubric's primary goal.",
            target=target,
            rationale=one_line(step.weakness),
            claims_at_risk=tuple(claim.id for claim in _claims_in(state, passages_of(document, target))),
        )
        has_condition = bool(state.ledger.rubric and state.ledger.rubric.stop_condition)
        return NextStep(direction, has_condition and step.stop_condition_met, step.polish_only)


def _claims_in(state: State, passages: Sequence[Passage]) -> list[Claim]:
    """The live claims that these passages hold, with those reworded since approval, which may be anywhere."""
    document = parse(state.text, state.syntax)
    everywhere = " ".join(sentence.text for sentence in document.sentences)
    here = " ".join(sentence.text for passage in passages for sentence in document.sentences_of(passage.block))
    live = [claim for claim in state.ledger.claims if claim.status is not Status.RETIRED]
    return [claim for claim in live if one_line(claim.span) in here or one_line(claim.span) not in everywhere]


def _describe(claim: Claim) -> str:
    notes = [f"{name}: {value}" for name, value in claim.extra]
    if claim.status is Status.DISPUTED:
        notes.append("keep it contested")
    return one_line(claim.wording) + (f" ({'; '.join(notes)})" if notes else "")


def _request(state: State, direction: Direction, group: Sequence[Passage], findings: Sequence[str]) -> str:
    # What varies between attempts comes last, so that a server can reuse its reading of the rest.
    return quoted(
        passages="\n\n".join(f"[{number}] {passage.text}" for number, passage in enumerate(group, 1)),
        claims=briefs.bullets(map(_describe, _claims_in(state, group))),
        style=briefs.of_part(state.ledger.presentation_spec),
        rubric=briefs.of_part(state.ledger.rubric),
        gaps=briefs.of_gap_policy(state.ledger.gap_policy),
        direction=briefs.of_direction(direction),
        findings=briefs.bullets(findings),
    )


def _read_edits(reply: str, group: Sequence[Passage]) -> dict[Passage, str]:
    edits = {}
    for edit in replies.parse(reply, _PassageEdits).edits:
        if not 1 <= edit.passage <= len(group):
            raise BadReply(f"the model edited passage {edit.passage}, but was given {len(group)}")
        passage = group[edit.passage - 1]
        reject_elision(edit.text, passage.text)
        edits[passage] = edit.text.strip().removeprefix(f"[{edit.passage}]")
    return edits


def _complete_version(reply: str, state: State) -> str:
    """A server that ignores schemas may answer with the whole document. That will do if no passage is missing."""
    text = whole_document(reply, state.text, state.syntax)
    before, after = (parse(version, state.syntax) for version in (state.text, text))
    same_outline = [block.kind for block in before.blocks] == [block.kind for block in after.blocks]
    old_words, new_words = ({word.stem for s in version.sentences for word in s.words} for version in (before, after))
    # A refusal is one paragraph too, but shares few words with the document.
    if not same_outline or len(old_words & new_words) < len(new_words) / 3:
        raise BadReply("rejected: the model's reply is neither passage edits nor the complete document")
    return text
