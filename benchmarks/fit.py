"""Fits the weights in gitclaims/core/weights.py. Needs scikit-learn.

    python benchmarks/fit.py SHARED      SHARED holds drift/, texts/ and pairs/

It learns from the claims that reach the models: those that were reworded and are still there.
The threshold is the lowest at which cross-validated false alarms stay within their budgets.
"""

import json
import random
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from drift_cases import Case, load_cases, load_sentences
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold, cross_val_predict

from gitclaims import Claim
from gitclaims.core.doubt import Signals, firm_shifts, is_plain, signals
from gitclaims.core.evidence import Evidence
from gitclaims.core.judge import HOLDS, obvious_ruling
from gitclaims.core.locate import Edit
from gitclaims.core.prose import parse
from gitclaims.core.state import Status
from gitclaims.models.local import LocalReader

HERE = Path(__file__).parent
# What a mistake costs. The pairs answer a looser question than ours, so they count for less.
COST = {
    "major": 2,
    "minor": 1.5,
    "light": 2,
    "rewritten": 0.7,
    "untouched": 2,
    "changed pair": 0.8,
    "faithful pair": 0.8,
}
BUDGETS = {"light": 0.09, "rewritten": 0.3, "faithful pair": 0.22}
# The scorer of the pairs reads rows before these.
PAIR_ROWS = slice(300, 390)


class Row(NamedTuple):
    document: str
    group: str
    signals: Signals | None
    is_stopped_anyway: bool


def load_pairs(folder: Path) -> Iterator[Case]:
    """Pairs in which exactly one sentence changed, so that the label is that sentence's."""
    for path in sorted(folder.glob("*.jsonl")):
        pairs = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
        random.Random(1).shuffle(pairs)
        for label, group in (("changed", "changed pair"), ("preserved", "faithful pair")):
            for pair in [one for one in pairs if one["label"] == label][PAIR_ROWS]:
                old, new = parse(pair["before"], "text"), parse(pair["after"], "text")
                changed = [sentence for sentence in old.sentences if not new.copies(sentence)]
                if len(changed) == 1:
                    claims = (Claim("C1", Status.ASSERTED, changed[0].text),)
                    yield Case(
                        f"{path.stem}-{pair['group']}", "", False, old.text, new.text, "text", claims, {"C1": group}
                    )


def rows_of(cases: Iterator[Case]) -> Iterator[Row]:
    reader = LocalReader()
    for case in cases:
        edit = Edit(parse(case.old, case.syntax), parse(case.new, case.syntax), reader)
        for claim in (one for one in case.claims if one.id in case.groups):
            evidence, group = Evidence(edit.place(claim)[0], edit), case.groups[claim.id]
            if ruling := obvious_ruling(evidence):
                yield Row(case.document, group, None, ruling != HOLDS)
            else:
                is_stopped = any(is_plain(shift, evidence) for shift in firm_shifts(evidence))
                yield Row(case.document, group, signals(evidence), is_stopped)


def main(shared: Path) -> None:
    documents = [row for folder in (shared / "drift", HERE / "drift/tuning") for row in rows_of(load_cases(folder))]
    measured = [*documents, *rows_of(load_pairs(shared / "pairs"))]
    rows = [*measured, *rows_of(load_sentences(HERE / "drift/sentences.yaml"))]
    weighed = [at for at, row in enumerate(rows) if row.signals]
    values = np.array([rows[at].signals for at in weighed], dtype=float)
    drifted = [rows[at].group in ("major", "minor", "changed pair") for at in weighed]
    weights = np.array([COST[rows[at].group] for at in weighed])
    model = LogisticRegression(C=0.5, max_iter=1000)
    doubts = np.zeros(len(rows))
    doubts[weighed] = cross_val_predict(
        model,
        values,
        drifted,
        groups=[rows[at].document for at in weighed],
        cv=GroupKFold(6),
        params={"sample_weight": weights},
        method="predict_proba",
    )[:, 1]

    def stopped(group: str, threshold: float) -> float:
        return np.mean(
            [row.is_stopped_anyway or doubts[at] >= threshold for at, row in enumerate(measured) if row.group == group]
        )

    threshold = next(
        t / 100 for t in range(1, 100) if all(stopped(group, t / 100) <= most for group, most in BUDGETS.items())
    )
    print(f"Cross-validated by document at {threshold}, without the check of neighbours:")
    print(", ".join(f"{group} {stopped(group, threshold):.1%}" for group in COST))
    model.fit(values, drifted, sample_weight=weights)
    lines = "".join(
        f'    "{name}": {weight:.2f},\n' for name, weight in zip(Signals._fields, model.coef_[0], strict=True)
    )
    (HERE.parent / "gitclaims/core/weights.py").write_text(
        '"""Written by benchmarks/fit.py. Do not edit."""\n\n'
        f"BIAS = {model.intercept_[0]:.2f}\nWEIGHTS = {{\n{lines}}}\nTHRESHOLD = {threshold}\n"
    )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
