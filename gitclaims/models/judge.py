"""The optional judge role: one narrow question a call, answered with a reason."""

from dataclasses import dataclass
from difflib import SequenceMatcher

from pydantic import BaseModel

from gitclaims.core.direction import Direction
from gitclaims.core.roles import GoalOpinion, Judge, Opinion, Rating
from gitclaims.core.state import Claim, PresentationSpec
from gitclaims.models import briefs
from gitclaims.models.client import Client
from gitclaims.models.prompts import quoted
from gitclaims.models.replies import Shape, one_line

# Longer documents are shown by their changed paragraphs alone.
WORDS_SHOWN_WHOLE = 1500


class _Verdict(BaseModel):
    note: str = ""
    ok: bool


class _Rating(BaseModel):
    note: str = ""
    rating: Rating


def judge_of(client: Client) -> Judge | None:
    return ServerJudge(client) if client.has("judge") else None


@dataclass(frozen=True)
class ServerJudge:
    client: Client

    @property
    def name(self) -> str:
        return self.client.model("judge")

    def keeps_claim(self, claim: Claim, approved: str, current: str) -> Opinion:
        request = quoted(
            approved=approved, claim=claim.claim, test=claim.preservation_test, current=current or "(gone)"
        )
        return self._opinion("judge-claim", request)

    def keeps_presentation(self, spec: PresentationSpec, old: str, new: str) -> Opinion:
        return self._opinion("judge-spec", _edit(old, new, spec=briefs.of_part(spec)))

    def rate_goal(self, goal: str, old: str, new: str) -> GoalOpinion:
        reply = self._ask("judge-goal", _edit(old, new, goal=goal), _Rating)
        return GoalOpinion(reply.rating, one_line(reply.note))

    def pursues_non_goal(self, non_goal: str, old: str, new: str) -> Opinion:
        keeps_clear = self._opinion("judge-non-goal", _edit(old, new, ruled_out=non_goal))
        return Opinion(not keeps_clear.yes, keeps_clear.note)

    def follows(self, direction: Direction, old: str, new: str) -> Opinion:
        return self._opinion("judge-direction", _edit(old, new, direction=briefs.of_direction(direction)))

    def meets(self, stop_condition: str, text: str) -> Opinion:
        return self._opinion("judge-stop", quoted(document=text, condition=stop_condition))

    def _opinion(self, prompt: str, request: str) -> Opinion:
        reply = self._ask(prompt, request, _Verdict)
        return Opinion(reply.ok, one_line(reply.note))

    def _ask(self, prompt: str, request: str, shape: type[Shape]) -> Shape:
        return self.client.ask("judge", self.client.prompts.get(prompt), request, shape, max_tokens=300)


def _edit(old: str, new: str, **question: str) -> str:
    if len(old.split()) > WORDS_SHOWN_WHOLE:
        before, after = (text.replace("\r\n", "\n").split("\n\n") for text in (old, new))
        changes = [step for step in SequenceMatcher(None, before, after, False).get_opcodes() if step[0] != "equal"]
        old = "\n\n".join(paragraph for _, start, end, _, _ in changes for paragraph in before[start:end])
        new = "\n\n".join(paragraph for _, _, _, start, end in changes for paragraph in after[start:end])
    return quoted(before=old, after=new, **question)
