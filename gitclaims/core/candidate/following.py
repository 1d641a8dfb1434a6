"""Whether a candidate did what its direction said."""

from collections.abc import Iterator, Sequence

from gitclaims.core.candidate.checks import Check, Outcome, Topic, judged, unjudged
from gitclaims.core.direction import Direction
from gitclaims.core.operations import Operation
from gitclaims.core.prose import parse
from gitclaims.core.roles import Judge
from gitclaims.core.state import Part, State, Syntax


def check_direction(
    direction: Direction, old: State, new: State, operations: Sequence[Operation], judge: Judge | None
) -> Iterator[Check]:
    if direction.target and direction.part is Part.TEXT:
        same = _outside(direction.target, old.text, old.syntax) == _outside(direction.target, new.text, old.syntax)
        outcome, detail = (Outcome.PASS, "") if same else (Outcome.FAIL, "text outside that section changed")
        yield Check(Topic.DIRECTION, f"only {direction.target} changes", outcome, detail)
    elif direction.target and direction.part is Part.CLAIM_LEDGER:
        named = set(direction.target.replace(",", " ").split())
        strays = [str(operation) for operation in operations if operation.before and named.isdisjoint(operation.ids)]
        outcome = Outcome.FAIL if strays else Outcome.PASS
        yield Check(Topic.DIRECTION, f"only {direction.target} changes", outcome, ", ".join(strays))
    subject = "the intent and constraints were followed"
    if judge is None:
        yield unjudged(Topic.DIRECTION, subject)
    else:
        opinion = judge.follows(direction, _shown(old, direction.part), _shown(new, direction.part))
        yield judged(Topic.DIRECTION, subject, opinion.yes, judge.name, opinion.note)


def _outside(section: str, text: str, syntax: Syntax) -> list[str]:
    """The text around a section, up to re-wrapping. The section's own heading stays."""
    title = section_key(section)
    return [
        " ".join(text[block.start : block.end].split())
        for block in parse(text, syntax).blocks
        if title not in map(section_key, block.headings)
    ]


def section_key(title: str) -> str:
    return " ".join(title.strip("# ").casefold().split())


def _shown(state: State, part: Part) -> str:
    if part is Part.TEXT:
        return state.text
    if part is Part.CLAIM_LEDGER:
        return "\n".join(f"{claim.id} ({claim.status}): {claim.wording}" for claim in state.ledger.claims)
    return repr(getattr(state.ledger, part))
