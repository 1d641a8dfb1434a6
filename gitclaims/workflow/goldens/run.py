"""Runs a suite and makes its scorecard."""

from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path

from gitclaims.errors import GitclaimsError
from gitclaims.models.client import Client
from gitclaims.models.local import LocalReader
from gitclaims.models.meter import Usage
from gitclaims.models.parallel import run_all
from gitclaims.store.scorecards import Inputs, Scorecard, Spending, Tally
from gitclaims.store.suites import GOLDENS, Case, Suite, is_suite, parse_suite, suite_name
from gitclaims.store.text import read_bytes
from gitclaims.workflow.goldens.cases import run_case
from gitclaims.workflow.goldens.inputs import cases_digest, inputs_of

ONE_MODEL = "the judge and the extractor are the same model, which tends to flatter itself; set JUDGE_MODEL to another"


def open_suite(root: Path, typed: str) -> tuple[str, Suite]:
    """A suite and its name, from its path or its name under goldens/."""
    names = dict.fromkeys((typed, typed.removeprefix("golden-")))
    choices = [Path(typed), *(root / GOLDENS / f"{name}{end}" for name in names for end in (".yaml", ".yml", ""))]
    file = next((choice for choice in choices if choice.is_file()), None)
    if file is None:
        files = {each.relative_to(root).as_posix(): each for each in sorted((root / GOLDENS).glob("*.y*ml"))}
        known = [suite_name(path) for path, each in files.items() if is_suite(path, read_bytes(each))]
        remedy = f"Give its path, or a name under {GOLDENS}/ (known: {', '.join(known) or 'none'})."
        raise GitclaimsError(f"there is no suite {typed!r}", remedy=remedy)
    inside = file.resolve().is_relative_to(root.resolve())
    path = file.resolve().relative_to(root.resolve()).as_posix() if inside else file.as_posix()
    return suite_name(path), parse_suite(read_bytes(file, path), path)


def run_suite(
    name: str, suite: Suite, client: Client | None, reader: LocalReader, categories: Sequence[str] = ()
) -> Scorecard:
    """Without a client, or where the client has no matcher, a matcher suite runs on the local models."""
    cases = _chosen(suite, categories)
    client = _client_for(suite, client)
    if client:
        before = client.meter.total
        inputs = inputs_of(suite, client.profile, client.prompts)
        results = client.map(lambda case: run_case(case, reader, client), cases, name)
        usage = client.meter.total - before
    else:
        inputs, usage = Inputs(cases=cases_digest(suite)), Usage()
        results = run_all(lambda case: run_case(case, reader, None), cases, name, workers=1)
    if all(result.verdict == "error" for result in results):
        raise GitclaimsError(f"no case could be run: {results[0].note}", remedy="Check the server and the model.")
    inputs = inputs.model_copy(update={"local_models": reader.fingerprint})
    one_model = "judge" in inputs.models and inputs.models["judge"] == inputs.models["extractor"]
    return Scorecard(
        kind=suite.kind,
        suite=name,
        when=datetime.now(UTC),
        profile=client.profile_name or None if client else None,
        only=tuple(categories) if len(cases) < len(suite.cases) else None,
        fingerprint=inputs.fingerprint,
        inputs=inputs,
        categories={
            category: Tally.of(result for result in results if result.category == category)
            for category in dict.fromkeys(result.category for result in results)
        },
        usage=spending(usage),
        warnings=(ONE_MODEL,) if one_model else (),
        cases=tuple(results),
        **Tally.of(results).model_dump(),
    )


def spending(usage: Usage) -> Spending:
    return Spending(
        calls=usage.calls,
        cached=usage.cached,
        prompt_tokens=usage.prompt_tokens,
        completion_tokens=usage.completion_tokens,
        cost="unknown" if usage.cost is None else usage.cost,
    )


def with_judge(client: Client) -> Client:
    """Where no judge is named, the extractor's model judges."""
    return client if client.has("judge") else client.assigning("judge", client.model("extractor"))


def _chosen(suite: Suite, categories: Sequence[str]) -> list[Case]:
    known = dict.fromkeys(case.category for case in suite.cases)
    wanted = {category.strip().lower() for category in categories}
    if unknown := sorted(wanted - known.keys()):
        raise GitclaimsError(f"the suite has no category {unknown[0]!r}", remedy=f"It has: {', '.join(known)}.")
    return [case for case in suite.cases if not wanted or case.category in wanted]


def _client_for(suite: Suite, client: Client | None) -> Client | None:
    if suite.kind == "golden-canonical":
        if client is None:
            raise GitclaimsError("a golden-canonical suite needs a model server", remedy="Leave out --offline.")
        client.model("extractor")
        return with_judge(client)
    return client if client and suite.kind == "golden-matcher" and client.has("matcher") else None
