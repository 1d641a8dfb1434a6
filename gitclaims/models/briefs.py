"""The parts of a state and a direction, in the words in which a model is told of them."""

from collections.abc import Iterable

from gitclaims.core.direction import Direction
from gitclaims.core.state import GapPolicy, PresentationSpec, Rubric


def bullets(lines: Iterable[str]) -> str:
    return "\n".join(f"- {line}" for line in lines)


def _labelled(**fields: str | tuple[str, ...]) -> str:
    values = {name: value if isinstance(value, str) else "; ".join(value) for name, value in fields.items()}
    return "\n".join(f"{name.replace('_', ' ').capitalize()}: {value}" for name, value in values.items() if value)


def of_direction(direction: Direction) -> str:
    return _labelled(
        intent=direction.intent,
        target=direction.target,
        reason=direction.rationale,
        constraints=direction.constraints,
        expected_improvement=direction.expected_improvement,
    )


def of_part(part: PresentationSpec | Rubric | GapPolicy | None) -> str:
    return _labelled(**vars(part)) if part else ""


def of_gap_policy(policy: GapPolicy | None) -> str:
    """Nothing for a policy that names no gaps, so that the model is not invited to mark any."""
    if not (policy and (policy.close_in_text or policy.extract_candidate)):
        return ""
    return _labelled(
        close_in_the_text=policy.close_in_text,
        only_mark=policy.extract_candidate,
        marker=policy.marker_format.replace("{action}", "extract-candidate").replace("{note}", "what is missing"),
    )
