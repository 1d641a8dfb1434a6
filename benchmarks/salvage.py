"""Salvages every labelled edit, and says how many then pass and how much of each rewrite survives.

    python benchmarks/salvage.py FOLDER      such as benchmarks/drift/held_out

The share that survives is the word-level edit distance from the source to the salvaged text, over that to the rewrite.
"""

import statistics
import sys
from collections import Counter, defaultdict
from pathlib import Path

from drift_cases import load_cases
from rapidfuzz.distance import Indel

from gitclaims import Ledger, compare
from gitclaims.core.prose import parse
from gitclaims.core.state import Syntax


def copies(text: str, syntax: Syntax) -> Counter[tuple[str, ...]]:
    return Counter(sentence.key for sentence in parse(text, syntax).sentences)


def main(folder: Path) -> None:
    counts: Counter[str] = Counter()
    survival = defaultdict(list)
    for case in load_cases(folder):
        ledger = Ledger(case.claims)
        salvaged = compare(case.old, case.new, ledger, syntax=case.syntax).salvage()
        allowed = copies(case.old, case.syntax) | copies(case.new, case.syntax)
        problems = {
            "still stopped": compare(case.old, salvaged, ledger, syntax=case.syntax).verdict != "pass",
            "with a doubled sentence": any(key in allowed for key in copies(salvaged, case.syntax) - allowed),
        }
        counts.update({"edits": 1, "repaired": salvaged != case.new, **problems})
        for problem in filter(problems.get, problems):
            print(case.document, case.edit, problem)
        if case.is_rewrite:
            kept, made = (Indel.distance(case.old.split(), version.split()) for version in (salvaged, case.new))
            survival[case.edit].append(min(kept / made, 1))
    print(", ".join(f"{count} {name}" for name, count in counts.items()))
    for name, shares in survival.items():
        print(f"{name}: {statistics.mean(shares):.0%} of the change survives (lowest {min(shares):.0%})")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
