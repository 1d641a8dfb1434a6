"""Moving a claim field from trials into the repository's template, once it has earned its place."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from gitclaims.core.trial.failures import Failure
from gitclaims.errors import GitclaimsError
from gitclaims.store import paths
from gitclaims.store.config import parse_config
from gitclaims.store.record_file import dump_record
from gitclaims.store.text import Text, read_text, write_bytes
from gitclaims.store.trials import TRIALS, trials_in
from gitclaims.store.yaml_edit import edit_key


@dataclass(frozen=True)
class Promotion:
    field: str
    prevents: str
    extraction: str
    acceptance_test: str
    # Each as TRIAL/ID.
    failures: tuple[str, ...] = ()
    trials: tuple[str, ...] = ()


def gather(root: Path, field: str, cited: Sequence[str]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The failures that repeated, among those cited or naming the field, and the trials that ran with the field."""
    logged: dict[str, Failure] = {}
    used = []
    for trial in trials_in(root):
        logged |= {f"{trial.folder.name}/{id_}": failure for id_, failure in trial.failures().items()}
        carriers = [slot for slot in trial.plan.slots() if slot.arm != "baseline" and trial.record(slot)]
        claims = [claim for arm in {slot.arm for slot in carriers} for claim in trial.ledger(arm).claims]
        if any(field in dict(claim.extra) for claim in claims):
            used.append(trial.folder.name)
    if unknown := [name for name in cited if name not in logged]:
        remedy = f"Write it as TRIAL/ID, for the file {TRIALS}/TRIAL/failures/ID.yaml."
        raise GitclaimsError(f"no failure is logged as {unknown[0]!r}", remedy=remedy)
    relevant = {name: failure for name, failure in logged.items() if name in cited or failure.field == field}
    classes = Counter(failure.failure_class for failure in relevant.values())
    return tuple(name for name, failure in relevant.items() if classes[failure.failure_class] > 1), tuple(used)


def unmet(promotion: Promotion) -> list[str]:
    conditions = {
        "a failure that repeated: two entries of one class that name the field, or --failure twice": promotion.failures,
        "how the field would have prevented it (--prevents)": promotion.prevents.strip(),
        "a conservative way to extract it (--extraction)": promotion.extraction.strip(),
        "a clear acceptance test (--acceptance-test)": promotion.acceptance_test.strip(),
        f"use in more than one trial (found in {len(promotion.trials)})": len(promotion.trials) > 1,
    }
    return [condition for condition, met in conditions.items() if not met]


def promote(root: Path, promotion: Promotion) -> list[str]:
    """The conditions that are not met. With none, the config and the record are written."""
    if missing := unmet(promotion):
        return missing
    file = paths.on_disk(root, paths.CONFIG)
    config = read_text(file, paths.CONFIG) if file.exists() else Text("format: 1\n")
    template = dict.fromkeys((*parse_config(config.text.encode()).claim_fields, promotion.field))
    write_bytes(paths.on_disk(root, f"{TRIALS}/promoted/{promotion.field}.yaml"), dump_record(promotion))
    write_bytes(file, config.form.encode(edit_key(config.text, "claim_fields", list(template)), paths.CONFIG))
    return []
