"""A trial's scorecard, failure log and report, rebuilt from its passes and scores."""

import hashlib
from dataclasses import replace
from difflib import SequenceMatcher

from gitclaims.core.candidate.measures import measure, words
from gitclaims.core.trial.failures import Failure, failures_in
from gitclaims.core.trial.plan import PassRecord, Slot
from gitclaims.core.trial.results import GateVerdict, PassResult, Scorecard
from gitclaims.core.trial.scores import unchanged_score
from gitclaims.report.trial_chart import drift_chart
from gitclaims.report.trial_report import trial_report
from gitclaims.store.record_file import dump_record
from gitclaims.store.text import read_text
from gitclaims.store.trials import SCORECARD, Trial, failure_name
from gitclaims.workflow.compare import compare
from gitclaims.workflow.trials.start import scored_ids

NOTES = "notes.md"


def update(trial: Trial) -> Scorecard:
    """The gate's verdicts are recomputed each time."""
    records = ((slot, trial.record(slot)) for slot in trial.plan.slots())
    passes = tuple(_result(trial, slot, record) for slot, record in records if record)
    card = Scorecard(trial.plan, measure(trial.source, trial.plan.syntax).words, scored_ids(trial), passes)
    trial.save(SCORECARD, card)
    _log_failures(trial, card)
    write_report(trial, card)
    return card


def write_report(trial: Trial, card: Scorecard) -> None:
    notes = read_text(trial.file(NOTES), trial.shown(NOTES)).text if trial.file(NOTES).is_file() else ""
    trial.write("drift.svg", drift_chart([card]))
    trial.write("report.md", trial_report(card, trial.failures(), notes))


def log_failure(trial: Trial, failure: Failure) -> str:
    """Named by content, so that entries from two branches do not collide."""
    id_ = f"{failure.arm}-{'-'.join(failure.failure_class.split())}-{_digest(failure)}"
    trial.save(failure_name(id_), failure)
    if card := trial.scorecard():
        write_report(trial, card)
    return id_


def _result(trial: Trial, slot: Slot, record: PassRecord) -> PassResult:
    text, syntax = trial.output(slot), trial.plan.syntax
    report = compare(trial.source, text, trial.ledger(), syntax=syntax)
    gate = tuple(
        GateVerdict(result.id, result.verdict, bool(result.current), "; ".join(map(str, result.changes)))
        for result in report.claims
    )
    before, after = (words(measure(version, syntax).prose) for version in (trial.source, text))
    edited = 1 - SequenceMatcher(None, before, after, autojunk=False).ratio()
    score = unchanged_score(scored_ids(trial)) if text == trial.source else trial.score(text)
    return PassResult(slot, record, len(after), round(edited, 4), gate, score)


def _log_failures(trial: Trial, card: Scorecard) -> None:
    """An entry that the tool wrote follows the findings, until someone edits it."""
    logged = trial.failures()
    untouched = {id_ for id_, failure in logged.items() if failure.digest == _digest(failure)}
    found = failures_in(card)
    for id_ in untouched - found.keys():
        trial.file(failure_name(id_)).unlink()
    for id_, failure in found.items():
        if id_ in untouched or id_ not in logged:
            trial.save(failure_name(id_), replace(failure, digest=_digest(failure)))


def _digest(failure: Failure) -> str:
    return hashlib.sha256(dump_record(replace(failure, digest=""))).hexdigest()[:8]
