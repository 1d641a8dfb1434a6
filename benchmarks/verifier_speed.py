"""What the verifier costs, as ratios from one run.

    python benchmarks/verifier_speed.py --transformers-python PYTHON [--rounds N]

PYTHON has torch and transformers. Each figure is a median of whole processes that took turns, on a Unix system.
"""

import argparse
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import yaml

from gitclaims import compare, load_ledger
from gitclaims.core.reader import Entailment
from gitclaims.models.cache import cache_folder
from gitclaims.models.local import LocalReader

CASES = yaml.safe_load(Path(__file__).parent.joinpath("drift", "sentences.yaml").read_text(encoding="utf-8"))


class Recorder(LocalReader):
    def __init__(self) -> None:
        super().__init__()
        self.pairs: list[tuple[str, str]] = []

    def entail(self, pairs: Sequence[tuple[str, str]]) -> list[Entailment]:
        self.pairs += pairs
        return super().entail(pairs)


def write_edit(folder: Path, sections: int) -> list[str]:
    """About 700 words a section, with three pinned claims that the edit rewords. Returns the command that checks it."""
    folder.mkdir()
    versions: dict[str, list[str]] = {"old.md": [], "new.md": []}
    claims = []
    for section in range(sections):
        for number, case in enumerate(CASES):
            # Each section's sentences differ, so that no answer is reused.
            old, new = (f"{text[:-1]} in region {section}." for text in (case["text"], case["same"][0]))
            versions["old.md"].append(old)
            versions["new.md"].append(new if number in (0, 1, 5) else old)
            claims += [{"id": f"C{section}-{number}", "status": "asserted", "span": old}] * (number in (0, 1, 5))
    for name, paragraphs in versions.items():
        (folder / name).write_text("\n\n".join(paragraphs), encoding="utf-8")
    (folder / "status.yaml").write_text(yaml.safe_dump({"format": 1, "claim_ledger": claims}), encoding="utf-8")
    old_path, new_path, ledger = (str(folder / name) for name in (*versions, "status.yaml"))
    return [sys.executable, "-m", "gitclaims", "compare", old_path, new_path, "--ledger", ledger]


def pairs_asked(folder: Path) -> list[tuple[str, str]]:
    reader = Recorder()
    reader.prepare()
    old, new = ((folder / name).read_text(encoding="utf-8") for name in ("old.md", "new.md"))
    compare(old, new, load_ledger(folder / "status.yaml"), reader=reader)
    return reader.pairs


def measure(command: list[str], cache: Path) -> tuple[float, float]:
    """Seconds and peak megabytes."""
    start = time.perf_counter()
    env = {**os.environ, "GITCLAIMS_CACHE": str(cache), "HF_HUB_OFFLINE": "1"}
    process = subprocess.Popen(command, env=env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if os.waitstatus_to_exitcode(status) not in (0, 3):
        sys.exit(f"failed: {command}")
    return time.perf_counter() - start, usage.ru_maxrss / 1024


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--transformers-python", required=True)
    parser.add_argument("--rounds", type=int, default=3)
    args = parser.parse_args()
    root = Path(tempfile.mkdtemp())
    short, long = write_edit(root / "short", 1), write_edit(root / "long", 10)
    # In a process of its own, since a child's peak memory starts from its parent's.
    with ProcessPoolExecutor(1) as pool:
        pairs = pool.submit(pairs_asked, root / "short").result()
    (root / "pairs.json").write_text(json.dumps(pairs))
    baseline = [
        args.transformers_python,
        str(Path(__file__).with_name("transformers_baseline.py")),
        str(root / "pairs.json"),
    ]
    runs = defaultdict(list)
    for round_number in range(args.rounds):
        # Cold means no cached answers. The graph, built once on first use, is there.
        caches = [root / f"{name}{round_number}" for name in ("cache", "other")]
        for cache in caches:
            cache.mkdir()
            (cache / "graphs").symlink_to(cache_folder() / "graphs")
        runs["transformers"].append(measure(baseline, caches[0]))
        runs["cold"].append(measure(short, caches[0]))
        runs["repeated"].append(measure(short, caches[0]))
        runs["ten times longer, cold"].append(measure(long, caches[1]))
        runs["ten times longer, repeated"].append(measure(long, caches[1]))
    shutil.rmtree(root)
    seconds = {name: statistics.median(run[0] for run in found) for name, found in runs.items()}
    print(f"{len(pairs)} pairs for three reworded claims")
    for name, found in runs.items():
        print(f"{name:28}{seconds[name]:6.2f} s{max(run[1] for run in found):7.0f} MB")
    print(f"transformers / cold: {seconds['transformers'] / seconds['cold']:.1f}")
    print(f"cold / repeated: {seconds['cold'] / seconds['repeated']:.1f}")
    for state in ("cold", "repeated"):
        print(f"ten times longer / short, {state}: {seconds[f'ten times longer, {state}'] / seconds[state]:.1f}")


if __name__ == "__main__":
    main()
