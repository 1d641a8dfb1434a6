"""How often the pair judge agrees with labelled pairs. A pass rate is worth no more than this."""

from collections.abc import Sequence
from dataclasses import dataclass

from gitclaims.core.reader import Reader
from gitclaims.errors import GitclaimsError
from gitclaims.models.client import Client
from gitclaims.models.pair_judge import QUESTIONS, PairVerdict, ask_judge, checked
from gitclaims.store.suites import LabelledPair


@dataclass(frozen=True)
class Share:
    count: int
    of: int

    def __str__(self) -> str:
        return f"{self.count}/{self.of} ({self.count / self.of:.0%})" if self.of else "-"


@dataclass(frozen=True)
class Agreement:
    # By question, then `answers` (all of them), `verdict` (pass or fail), `false_passes` and `false_fails`.
    model_alone: dict[str, Share]
    with_local_checks: dict[str, Share]


def measure_agreement(pairs: Sequence[LabelledPair], client: Client, reader: Reader) -> Agreement:
    if not pairs:
        raise GitclaimsError("the file holds no labelled pair")
    alone = client.map(lambda pair: ask_judge(client, pair.expected, pair.proposed), pairs, "Judging")
    vetted = [
        checked(verdict, pair.expected, pair.proposed, pair.excerpt, reader)
        for pair, verdict in zip(pairs, alone, strict=True)
    ]
    return Agreement(_shares(pairs, alone), _shares(pairs, vetted))


def _share(hits: Sequence[bool]) -> Share:
    return Share(sum(hits), len(hits))


def _shares(pairs: Sequence[LabelledPair], verdicts: Sequence[PairVerdict]) -> dict[str, Share]:
    hits: dict[str, list[bool]] = {question: [] for question in QUESTIONS}
    false_passes, false_fails = [], []
    for pair, verdict in zip(pairs, verdicts, strict=True):
        labels = {question: getattr(pair, question) for question in QUESTIONS}
        for question, label in labels.items():
            hits[question] += [] if label is None else [getattr(verdict, question) == label]
        if False in labels.values():
            false_passes.append(verdict.passes)
        elif None not in labels.values():
            false_fails.append(not verdict.passes)
    return {question: _share(answers) for question, answers in hits.items()} | {
        "answers": _share([hit for answers in hits.values() for hit in answers]),
        "verdict": _share([not wrong for wrong in false_passes + false_fails]),
        "false_passes": _share(false_passes),
        "false_fails": _share(false_fails),
    }
