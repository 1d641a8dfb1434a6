"""What an edit sets out to do, stated before it is made."""

from dataclasses import dataclass

from gitclaims.core.state import Part


@dataclass(frozen=True)
class Direction:
    part: Part
    intent: str
    # For the text, a section's heading; for a ledger, claim ids. Empty means the whole part.
    target: str = ""
    rationale: str = ""
    constraints: tuple[str, ...] = ()
    expected_improvement: str = ""
    claims_at_risk: tuple[str, ...] = ()
