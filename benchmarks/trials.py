"""Run a trial on each of the five shortest documents that have a ledger in the drift cases.

    python benchmarks/trials.py ../shared OUT [-- OPTIONS FOR `gitclaims trial run`]

It needs a model server (OPENAI_BASE_URL, GITCLAIMS_MODEL). The documents are other people's, so OUT belongs outside
the project. Score with `gitclaims trial score NAME` in OUT, and pool with `gitclaims trial summary`.
"""

import argparse
import shutil
import subprocess
import sys
from pathlib import Path

import yaml

DOCUMENTS = 5
CONFIG = """format: 1
models:
  thinking_tokens: 0
rubric:
  primary_goal: Concision
  secondary_goals: [Clarity]
  stop_condition: No sentence can lose words without losing meaning or voice.
"""


def prepare(shared: Path, out: Path) -> list[str]:
    """Copy each document and its ledger to `out`, and give their names."""
    cases = [yaml.safe_load(path.read_text(encoding="utf-8")) for path in sorted((shared / "drift").glob("*.yaml"))]
    cases.sort(key=lambda case: len((shared / "texts" / case["source"]).read_text(encoding="utf-8").split()))
    out.mkdir(parents=True, exist_ok=True)
    (out / ".gitclaims.yaml").write_text(CONFIG, encoding="utf-8")
    for case in cases[:DOCUMENTS]:
        shutil.copyfile(shared / "texts" / case["source"], out / case["source"])
        ledger = yaml.safe_dump({"format": 1, "claim_ledger": case["claims"]})
        (out / f"{case['source']}.yaml").write_text(ledger, encoding="utf-8")
    return [case["source"] for case in cases[:DOCUMENTS]]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("shared", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("options", nargs="*")
    args = parser.parse_args()
    for name in prepare(args.shared, args.out):
        command = [sys.executable, "-m", "gitclaims", "trial", "run", name, "--ledger", f"{name}.yaml", *args.options]
        subprocess.run(command, cwd=args.out, check=True)


if __name__ == "__main__":
    main()
