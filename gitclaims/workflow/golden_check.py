"""The gate on prompts, model settings and suites. It runs what it can offline, and never asks a server."""

import shlex
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from gitclaims.core.findings import Verdict
from gitclaims.core.reader import Reader
from gitclaims.errors import GitclaimsError
from gitclaims.models.prompts import OVERRIDES, Prompts
from gitclaims.models.setup import layered
from gitclaims.store.model_settings import Profile
from gitclaims.store.paths import CONFIG
from gitclaims.store.scorecards import CaseResult, Inputs, Scorecard, Tally, parse_scorecard
from gitclaims.store.suites import GOLDENS, SCORECARDS, Suite, is_suite, parse_suite, suite_name
from gitclaims.store.tree import Tree
from gitclaims.workflow.goldens.inputs import ROLES, inputs_of

# Where the config sets no minimum. A drift case is one that the team pinned, so each must hold.
DEFAULT_MINIMUM = {"golden-canonical": 0.8, "golden-matcher": 0.8, "golden-drift": 1.0}


@dataclass(frozen=True)
class GoldenFinding:
    path: str
    verdict: Verdict
    message: str
    remedy: str = ""


def check_goldens(old: Tree, new: Tree, changed: Sequence[str], reader: Reader) -> list[GoldenFinding]:
    """A finding, passed or failed, for each check that the step from `old` to `new` calls for."""
    suites = {path: data for path in new.files(GOLDENS) if is_suite(path, data := _suite_bytes(new, path))}
    prompts_changed = any(path.startswith(f"{OVERRIDES}/") for path in changed)
    models_changed = CONFIG in changed and _model_choices(old) != _model_choices(new)
    if not (prompts_changed or models_changed or suites.keys() & set(changed)):
        return []
    checks = [_Check(old, new, path, parse_suite(data, path)) for path, data in suites.items()]
    return [finding for check in checks for finding in check.findings(reader)]


def _suite_bytes(tree: Tree, path: str) -> bytes:
    return (tree.read(path) or b"") if path.endswith((".yaml", ".yml")) and not path.startswith(SCORECARDS) else b""


def _profiles(tree: Tree) -> dict[str, Profile]:
    """By name, the default being "". The environment has no say, so that every machine reaches one verdict."""
    config = tree.config
    return {"": config.models} | {name: layered(config.models, each) for name, each in config.profiles.items()}


def _model_choices(tree: Tree) -> dict[str, list[str | None]]:
    roles = [role for each in ROLES.values() for role in each]
    choices = {name: [each.system_prefix, *map(each.model_for, roles)] for name, each in _profiles(tree).items()}
    return {name: choice for name, choice in choices.items() if any(choice)}


@dataclass(frozen=True)
class _Check:
    old: Tree
    new: Tree
    path: str
    suite: Suite

    def findings(self, reader: Reader) -> Iterator[GoldenFinding]:
        profiles, prompts = _profiles(self.new), Prompts(self.new.read)
        default = inputs_of(self.suite, profiles[""], prompts)
        if not self._needs_server(default):
            from gitclaims.workflow.goldens.cases import run_case

            yield self._scored([run_case(case, reader, None) for case in self.suite.cases], "")
        elif not _same_choices(default, self._earlier()):
            yield self._from_scorecard(default, "")
        for name, profile in profiles.items():
            wanted = inputs_of(self.suite, profile, prompts)
            earlier = self._earlier_models(name) or default
            # A profile answers for its own models. Prompts and cases are proved once, on the default.
            if name and self._needs_server(wanted) and _models(wanted) not in (_models(earlier), _models(default)):
                yield self._from_scorecard(wanted, name)

    def _needs_server(self, inputs: Inputs) -> bool:
        return self.suite.kind == "golden-canonical" or bool(inputs.models or inputs.prompts)

    def _earlier(self) -> Inputs | None:
        with suppress(GitclaimsError):
            if data := self.old.read(self.path):
                return inputs_of(parse_suite(data, self.path), self.old.config.models, Prompts(self.old.read))
        return None

    def _earlier_models(self, profile: str) -> Inputs | None:
        earlier = _profiles(self.old).get(profile)
        return inputs_of(self.suite, earlier, Prompts()) if earlier else None

    def _from_scorecard(self, wanted: Inputs, profile: str) -> GoldenFinding:
        ids = sorted(case.id for case in self.suite.cases)
        cards = [
            card
            for card in self._scorecards()
            if _proves(card, wanted) and sorted(case.id for case in card.cases) == ids
        ]
        if cards:
            return self._scored(max(cards, key=lambda card: card.when).cases, profile)
        models = ", ".join(f"{role} {model}" for role, model in wanted.models.items()) or "a model server"
        return GoldenFinding(
            self.path,
            Verdict.FAIL,
            f"the golden suite's prompts, models or cases changed, and no scorecard has the new fingerprint ({models})",
            f"{self._command(profile)} && git add {SCORECARDS}",
        )

    def _scorecards(self) -> Iterator[Scorecard]:
        for path in self.new.files(f"{SCORECARDS}/{self.suite.kind}"):
            # A damaged scorecard proves nothing, and should not stand in the way of a sound one.
            with suppress(GitclaimsError):
                yield parse_scorecard(self.new.read(path) or b"", path)

    def _scored(self, results: Sequence[CaseResult], profile: str) -> GoldenFinding:
        tally, minimum = Tally.of(results), self._minimum()
        score = f"the golden suite passes {tally.passed} of {tally.total} cases"
        if tally.meets(minimum):
            return GoldenFinding(self.path, Verdict.PASS, score)
        failing = [result.id for result in results if result.verdict != "pass"]
        named = ", ".join(failing[:5]) + (", …" if len(failing) > 5 else "")
        message = f"{score}, below the minimum of {minimum:.0%} (failing: {named})"
        return GoldenFinding(self.path, Verdict.FAIL, message, self._command(profile))

    def _minimum(self) -> float:
        """The base's. A first minimum may arrive with its suite, being a change of policy that the gate judges."""
        stated = (tree.config.goldens.minimum(suite_name(self.path)) for tree in (self.old, self.new))
        return next((minimum for minimum in stated if minimum is not None), DEFAULT_MINIMUM[self.suite.kind])

    def _command(self, profile: str) -> str:
        return shlex.join(["gitclaims", "golden", "run", self.path, *(["--profile", profile] if profile else [])])


def _models(inputs: Inputs) -> tuple[dict[str, str], str]:
    return inputs.models, inputs.system_prefix


def _same_choices(one: Inputs, other: Inputs | None) -> bool:
    return other is not None and (one.cases, one.prompts, _models(one)) == (other.cases, other.prompts, _models(other))


def _proves(card: Scorecard, wanted: Inputs) -> bool:
    """What the repository leaves open is taken from the scorecard, built-in prompts included.

    Otherwise a new release of gitclaims would fail old commits in `audit`.
    """
    ran = card.inputs
    return (
        card.fingerprint == ran.fingerprint
        and (ran.cases, ran.prompts) == (wanted.cases, wanted.prompts)
        and bool(ran.models)
        and wanted.models.items() <= ran.models.items()
        and wanted.system_prefix in ("", ran.system_prefix)
    )
