"""How many labelled claims the verifier stops, and how many of those it fails.

python benchmarks/accuracy.py FOLDER...      such as benchmarks/drift/held_out
"""

import sys
from collections import Counter, defaultdict
from pathlib import Path

from drift_cases import GROUPS, load_cases

from gitclaims import Ledger, compare


def main() -> None:
    for folder in sys.argv[1:]:
        verdicts: dict[str, Counter[str]] = defaultdict(Counter)
        for case in load_cases(Path(folder)):
            for result in compare(case.old, case.new, Ledger(case.claims), syntax=case.syntax).claims:
                verdicts[case.groups.get(result.id, "unsure")][result.verdict] += 1
        print(folder)
        for group in GROUPS:
            total = verdicts[group].total()
            stopped, failed = total - verdicts[group]["pass"], verdicts[group]["fail"]
            print(
                f"  {group:10} stopped {stopped}/{total} ({stopped / total:.1%}), fail {failed} ({failed / total:.1%})"
            )


if __name__ == "__main__":
    main()
