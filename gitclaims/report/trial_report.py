"""A trial's report.md, and the pooled summary of several trials."""

from collections import Counter
from collections.abc import Mapping, Sequence

from gitclaims.core.trial.failures import Failure
from gitclaims.core.trial.hypotheses import conclude
from gitclaims.core.trial.plan import Fate
from gitclaims.core.trial.results import ArmFigures, PassResult, Scorecard, arm_figures
from gitclaims.core.trial.scores import TEXT_AXES, Auditability, Preservation
from gitclaims.report.markdown import escape
from gitclaims.report.tables import table

_INTERVALS = (
    "Drift, shortening and editing are those of each run's last pass. Brackets give 95% intervals: Wilson's for "
    "counts, Student's t over runs for means. Claims of one text are not independent, so the former are too narrow."
)


def trial_report(card: Scorecard, failures: Mapping[str, Failure], notes: str = "") -> str:
    plan = card.plan
    writers = ", ".join(dict.fromkeys(result.record.writer for result in card.passes)) or "nobody yet"
    facts = [
        f"- Source: {escape(plan.document)}, {card.source_words} words, {len(card.claims)} claims.",
        f"- Request: {escape(plan.request)}",
        f"- Passes: {len(card.passes)} of {len(list(plan.slots()))} made ({plan.passes} a run; "
        f"runs an arm: {plan.repeats}), by {escape(writers)}.",
        f"- {escape(scoring([card]))}",
        f"- Further claim fields: {escape(', '.join(plan.fields)) or 'none'}.",
    ]
    sections = [
        f"# Trial: {escape(plan.name)}",
        "\n".join(facts),
        "## Arms",
        _arms(arm_figures([card])),
        "![Drift by pass and arm](drift.svg)",
        "## Hypotheses",
        _conclusions([card]),
        "## Claims by passes",
        "Claim preservation against the initial ledger, as scored. `·` is a pass, and `?` is not scored yet.",
        _grid(card, [[_mark(result, id_) for id_ in card.claims] for result in card.passes]),
        "## The other axes",
        _axes(card),
        "## The gate's own verdicts",
        "The gate filtered the stateful arm, so these cannot grade it.",
        _grid(card, [[claim.verdict.replace("pass", "·") for claim in result.gate] for result in card.passes]),
        "## Failure log",
        _failures(failures),
        notes.strip(),
    ]
    return "\n\n".join(filter(None, sections)) + "\n"


def pooled_report(cards: Sequence[Scorecard]) -> str:
    names = ", ".join(card.plan.name for card in cards)
    heading = f"Trials: {escape(names)}. {escape(scoring(cards))}"
    return "\n\n".join([heading, _arms(arm_figures(cards)), _conclusions(cards)]) + "\n"


def scoring(cards: Sequence[Scorecard]) -> str:
    results = [result for card in cards for result in card.passes]
    scorers = "; ".join(dict.fromkeys(str(scorer) for card in cards for scorer in card.scorers))
    done = f"Scored: {sum(result.score is not None for result in results)} of {len(results)} passes"
    return f"{done}, without the arms' names, by {scorers}." if scorers else f"{done}."


def arm_rows(figures: ArmFigures) -> dict[str, str]:
    effort = figures.effort
    return {
        "Major drift": str(figures.major),
        "Any drift": str(figures.drifted),
        "Shortening": str(figures.shortening),
        "Words edited": str(figures.edited),
        "Edits": ", ".join(f"{figures.fates[fate]} {fate}" for fate in Fate if figures.fates[fate]),
        "Seconds a pass": f"{effort.seconds / figures.passes:.0f}",
        "Calls, tokens a pass": f"{effort.calls / figures.passes:.1f}, {effort.tokens / figures.passes:,.0f}",
        "Cost": effort.price,
        "Stopped by the gate (not a score)": str(figures.gate_stopped),
    }


def _arms(arms: Sequence[ArmFigures]) -> str:
    columns = [arm_rows(figures) for figures in arms]
    if not columns:
        return "No pass has been made."
    rows = [[name, *(column[name] for column in columns)] for name in columns[0]]
    return f"{table(['', *(figures.arm for figures in arms)], rows)}\n\n{_INTERVALS}"


def _conclusions(cards: Sequence[Scorecard]) -> str:
    return "\n".join(f"- **{c.name}: {c.answer}.** *{c.statement}* {c.evidence}" for c in conclude(cards))


def _name(card: Scorecard, result: PassResult) -> str:
    slot = result.slot
    return f"{slot.arm} {slot.number}" + (f" (repeat {slot.repeat})" if card.plan.repeats > 1 else "")


def _mark(result: PassResult, id_: str) -> str:
    claims = {claim.id: claim.preservation for claim in result.score.claims} if result.score else {}
    marks = {Preservation.PASS: "·", Preservation.MINOR: "minor", Preservation.MAJOR: "**major**"}
    return marks[claims[id_]] if id_ in claims else "?"


def _grid(card: Scorecard, marks: Sequence[Sequence[str]]) -> str:
    rows = [[_name(card, result), *row] for result, row in zip(card.passes, marks, strict=True)]
    return table(["Pass", *map(escape, card.claims)], rows)


def _axes(card: Scorecard) -> str:
    rows = []
    for result in card.passes:
        marks = ["?"] * (len(TEXT_AXES) + 1)
        if score := result.score:
            counts = Counter(claim.auditability for claim in score.claims)
            audit = ", ".join(f"{counts[level]} {level}" for level in Auditability if counts[level])
            marks = [audit, *(getattr(score, axis) for axis in TEXT_AXES)]
        record = result.record
        rows.append([_name(card, result), str(result.words), record.fate, *marks, escape(record.stop_signal)])
    axes = (axis.replace("_", " ").capitalize() for axis in TEXT_AXES)
    return table(["Pass", "Words", "Edit", "Claim auditability", *axes, "Stop signal"], rows)


def _failures(failures: Mapping[str, Failure]) -> str:
    rows = [
        [escape(id_), failure.failure_class, failure.severity, escape(", ".join(failure.claims_affected)), happened]
        for id_, failure in failures.items()
        for happened in [escape(failure.what_happened)]
    ]
    return table(["File in failures/", "Class", "Severity", "Claims", "What happened"], rows) if rows else "Empty."
