"""What each kind of suite depends on, as the digests that make a scorecard's fingerprint."""

from gitclaims.core.digests import digest
from gitclaims.models.prompts import Prompts
from gitclaims.store.model_settings import Profile, Role
from gitclaims.store.scorecards import Inputs
from gitclaims.store.suites import Kind, Suite

ROLES: dict[Kind, tuple[Role, ...]] = {
    "golden-canonical": ("extractor", "judge"),
    "golden-matcher": ("matcher",),
    "golden-drift": (),
}
PROMPTS: dict[Kind, tuple[str, ...]] = {
    "golden-canonical": ("extractor", "extractor-issue", "canonical", "extractor-claim", "judge-pair"),
    "golden-matcher": ("matcher",),
    "golden-drift": (),
}


def cases_digest(suite: Suite) -> str:
    """Notes, comments, layout and the order of cases are no part of it."""
    cases = sorted(suite.cases, key=lambda case: case.id)
    return digest([case.model_dump(exclude={"note"}, exclude_defaults=True) for case in cases])[:16]


def inputs_of(suite: Suite, profile: Profile, prompts: Prompts) -> Inputs:
    digests = {name: digest(prompts.get(name))[:16] for name in PROMPTS[suite.kind]}
    return Inputs(
        cases=cases_digest(suite),
        models={role: model for role in ROLES[suite.kind] if (model := profile.model_for(role))},
        system_prefix=(profile.system_prefix or "") if ROLES[suite.kind] else "",
        prompts={name: value for name, value in digests.items() if prompts.is_overridden(name)},
        built_in_prompts={name: value for name, value in digests.items() if not prompts.is_overridden(name)},
    )
