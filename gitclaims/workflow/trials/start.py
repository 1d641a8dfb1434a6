"""Setting a trial up, or picking up one that was interrupted."""

import re
from dataclasses import dataclass, fields, replace
from pathlib import Path

from gitclaims.core.candidate.measures import measure
from gitclaims.core.state import Ledger, Status
from gitclaims.core.trial.plan import USUAL_PASSES, USUAL_WORDS, Arm, Plan
from gitclaims.errors import GitclaimsError
from gitclaims.git import Repo
from gitclaims.store import paths
from gitclaims.store.config import Config, parse_config
from gitclaims.store.status import parse_status
from gitclaims.store.status_edit import write_status
from gitclaims.store.text import read_bytes, read_text, syntax_of
from gitclaims.store.tree import Tree
from gitclaims.store.trials import EAGER_LEDGER, LEDGER, PLAN, TRIALS, Trial, source_name

REQUEST = "Revise this text for clarity and concision. Keep its meaning and its voice."
_ARMS = (Arm.BASELINE, Arm.PROMPTED, Arm.STATEFUL)


@dataclass(frozen=True)
class Wishes:
    """What the user asked for. None takes the plan's value when resuming, and else the default."""

    name: str | None = None
    request: str | None = None
    arms: tuple[Arm, ...] | None = None
    passes: int | None = None
    repeats: int | None = None
    retries: int | None = None
    fields: tuple[str, ...] | None = None


def trial_root() -> Path:
    """The work tree's root, or the current folder outside a repository."""
    try:
        return Repo.discover().root
    except GitclaimsError:
        return Path.cwd()


def config_of(root: Path) -> Config:
    file = paths.on_disk(root, paths.CONFIG)
    return parse_config(read_bytes(file, paths.CONFIG) if file.is_file() else None)


def start(root: Path, document: Path, wishes: Wishes, ledger: Path | None = None, eager: Path | None = None) -> Trial:
    name = wishes.name or re.sub(r"[^\w.-]+", "-", document.stem).strip(".-") or "trial"
    if not re.fullmatch(r"\w[\w.-]*", name):
        raise GitclaimsError(f"{name!r} cannot name a trial", remedy="Use letters, digits, dots and dashes.")
    trial = Trial(paths.on_disk(root, f"{TRIALS}/{name}"))
    syntax, text, config = syntax_of(str(document)), read_text(document).text, config_of(root)
    declared = (*config.claim_fields, *(wishes.fields or (trial.plan.fields if trial.exists else ())))
    ledgers = {LEDGER: _read(ledger, declared) if ledger else _approved(root, document)}
    if eager:
        ledgers[EAGER_LEDGER] = _read(eager, declared)
    ledgers = {file: config.with_defaults(found) for file, found in ledgers.items()}
    if trial.exists and any(map(trial.record, trial.plan.slots())):
        return _resume(trial, text, ledgers, wishes)
    if not any(claim.status.blocks for claim in ledgers[LEDGER].claims) or not measure(text, syntax).words:
        raise GitclaimsError("a trial needs a text and at least one claim", path=str(document), remedy="Pin one.")
    used = {name for found in ledgers.values() for claim in found.claims for name, _ in claim.extra}
    plan = _wished(Plan(name, document.name, syntax, REQUEST, _ARMS, 3, 1, 1), wishes)
    plan = replace(plan, arms=tuple(dict.fromkeys(plan.arms + (Arm.EAGER,) * bool(eager))), fields=tuple(sorted(used)))
    if Arm.EAGER in plan.arms and not eager:
        raise GitclaimsError("the eager arm needs a ledger of its own", remedy="Name it with --eager.")
    trial.write(source_name(plan.document), text)
    for file, found in ledgers.items():
        trial.write(file, write_status(None, found, file))
    trial.save(PLAN, plan)
    return Trial(trial.folder)


def warnings(trial: Trial) -> list[str]:
    found = []
    words = measure(trial.source, trial.plan.syntax).words
    if words not in USUAL_WORDS:
        found.append(f"the source has {words:,} words; trials are meant for 300 to 1,500")
    if trial.plan.passes not in USUAL_PASSES:
        found.append(f"trials are meant for 3 to 5 passes, not {trial.plan.passes}")
    return found


def scored_ids(trial: Trial) -> tuple[str, ...]:
    return tuple(claim.id for claim in trial.ledger().claims if claim.status is not Status.RETIRED)


def _read(file: Path, declared: tuple[str, ...]) -> Ledger:
    return parse_status(read_bytes(file), str(file), declared)


def _approved(root: Path, document: Path) -> Ledger:
    name = paths.from_argument(root, str(document))
    ledger = Tree.head(Repo(root)).ledger(name) if (root / ".git").exists() else None
    if ledger is None:
        remedy = "Run `gitclaims track` on it and commit the ledger, or name a status file with --ledger."
        raise GitclaimsError("this document has no approved ledger", path=name, remedy=remedy)
    return ledger


def _wished(plan: Plan, wishes: Wishes) -> Plan:
    given = {field.name: getattr(wishes, field.name) for field in fields(wishes) if field.name != "fields"}
    return replace(plan, **{name: value for name, value in given.items() if value is not None})


def _resume(trial: Trial, text: str, ledgers: dict[str, Ledger], wishes: Wishes) -> Trial:
    """A trial may grow by passes, repeats and arms. Any other change would mix two experiments."""
    old, new = trial.plan, _wished(trial.plan, wishes)
    new = replace(new, arms=tuple(dict.fromkeys(old.arms + new.arms + (Arm.EAGER,) * (EAGER_LEDGER in ledgers))))
    eager = ledgers.get(EAGER_LEDGER)
    differences = {
        "source": text != trial.source,
        "ledger": ledgers[LEDGER].claims != trial.ledger().claims,
        "eager ledger": Arm.EAGER in new.arms
        and (Arm.EAGER not in old.arms or (eager and eager.claims != trial.ledger(Arm.EAGER).claims)),
        "request": new.request != old.request,
        "number of retries": new.retries != old.retries,
        "number of passes or repeats": new.passes < old.passes or new.repeats < old.repeats,
    }
    if differs := [name for name, different in differences.items() if different]:
        problem = f"this trial was started with another {differs[0]}"
        raise GitclaimsError(problem, path=trial.shown(PLAN), remedy="Start a new one with --name.")
    if new != old:
        trial.save(PLAN, new)
    return Trial(trial.folder)
