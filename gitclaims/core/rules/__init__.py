"""Meaning rules: the quiet words that an entailment model forgives, compared by class and value."""

from gitclaims.core.findings import Change
from gitclaims.core.rules.form import form_shifts
from gitclaims.core.rules.roles import role_shifts
from gitclaims.core.rules.rule import Shift, Weight
from gitclaims.core.rules.shifts import marker_shifts
from gitclaims.core.wording import Wordings, whole

__all__ = ["Shift", "Weight", "compare_wording", "shifts"]


def shifts(wordings: Wordings) -> list[Shift]:
    """What the rules see, the weightiest first."""
    return sorted(
        [*marker_shifts(wordings), *role_shifts(wordings), *form_shifts(wordings)], key=lambda shift: -shift.weight
    )


def compare_wording(old: str, new: str) -> list[Change]:
    """The changes between two plain sentences that the rules are sure of, and any change of negation."""
    found = shifts(whole(old, new))
    return [shift.change for shift in found if shift.weight >= Weight.FIRM or shift.change.kind == "negation"]
