"""What the commit hook and `audit` cost, as ratios from one run.

    python benchmarks/hook_speed.py [--rounds N] [--only hook|audit]

Commands take turns, so that a busy machine slows them alike. Each figure is a median of wall-clock times.
"""

import argparse
import os
import platform
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

PIN = "Invoices for region {} may be delayed by up to three days."
NOUNS = "office team report ledger invoice parcel depot clerk route archive form desk notice budget".split()  # noqa: SIM905
VERBS = "reviews keeps sends files receives prepares lists copies".split()  # noqa: SIM905
PINS = 8

Files = Mapping[str, str]
Command = tuple[Path, Sequence[str | Path]]


def document(note: str = "reviews") -> str:
    """About 1,000 words, with a pinned sentence in each section, and a last line that the edits change."""
    choose = random.Random(0).choice
    sections = []
    for number in range(PINS):
        lines = [f"The {choose(NOUNS)} {choose(VERBS)} the {choose(NOUNS)} for the {choose(NOUNS)}." for _ in range(14)]
        sections.append(
            f"## Region {number}\n\n{PIN.format(number)}\n\n{' '.join(lines[:7])}\n\n{' '.join(lines[7:])}\n"
        )
    return "\n".join(["# Handbook\n", *sections, f"## Colophon\n\nThe editor {note} this page.\n"])


def tracked(count: int) -> dict[str, str]:
    claims = "".join(f'  - id: C{n}\n    status: asserted\n    span: "{PIN.format(n)}"\n' for n in range(PINS))
    files, text = {"code.py": ""}, document()
    for number in range(count):
        files[f"docs/{number}.md"] = text
        files[f"ledgers/docs/{number}.md/status.yaml"] = f"format: 1\nclaim_ledger:\n{claims}"
    return files


def run(root: Path, *command: str | Path, stdin: bytes | None = None) -> None:
    done = subprocess.run(command, cwd=root, input=stdin, capture_output=True, check=False)
    if done.returncode:
        sys.exit(f"{command} failed:\n{done.stdout.decode()}{done.stderr.decode()}")


def repository(root: Path, commits: Iterable[Files]) -> Path:
    root.mkdir()
    stream = []
    for files in commits:
        stream.append("commit refs/heads/main\ncommitter Author <author@example.com> 0 +0000\ndata 4\nEdit\n")
        stream += [f"M 100644 inline {path}\ndata {len(text)}\n{text}\n" for path, text in files.items()]
    run(root, "git", "init", "-b", "main")
    run(root, "git", "fast-import", stdin="".join(stream).encode())
    run(root, "git", "reset", "--hard")
    return root


def staged(root: Path, documents: int, path: str, text: str) -> Command:
    """The hook of a repository in which one edit is staged."""
    repository(root, [tracked(documents)])
    run(root, sys.executable, "-m", "gitclaims", "init")
    run(root, "git", "commit", "--no-verify", "-m", "Configure")
    (root / path).write_text(text)
    run(root, "git", "add", path)
    return root, ["sh", ".git/hooks/pre-commit"]


def medians(commands: Mapping[str, Command], rounds: int) -> dict[str, float]:
    times: dict[str, list[float]] = {name: [] for name in commands}
    for _ in range(rounds + 1):
        for name, (root, command) in commands.items():
            start = time.perf_counter()
            run(root, *command)
            times[name].append(1000 * (time.perf_counter() - start))
    return {name: statistics.median(taken[1:]) for name, taken in times.items()}


def show(took: Mapping[str, float], rows: Iterable[tuple[str, str, str]]) -> None:
    print("\n| Case | ms | Against | ms | Ratio | Target |\n|---|---|---|---|---|---|")
    for case, baseline, target in rows:
        figures = f"{took[case]:,.0f} | {baseline} | {took[baseline]:,.0f} | {took[case] / took[baseline]:.2f}"
        print(f"| {case} | {figures} | {target} |")


def hook(folder: Path, rounds: int) -> None:
    edit = document("revises")
    commands: dict[str, Command] = {
        "`python -c pass`": (folder, [sys.executable, "-c", "pass"]),
        "importing the four libraries": (folder, [sys.executable, "-c", "import git, click, yaml, pydantic"]),
        "no tracked document": staged(folder / "code", 1, "code.py", "pass\n"),
        "no tracked document, 2,000 tracked": staged(folder / "code-many", 2000, "code.py", "pass\n"),
        "no pinned passage": staged(folder / "one", 1, "docs/0.md", edit),
        "no pinned passage, 2,000 tracked": staged(folder / "many", 2000, "docs/0.md", edit),
    }
    rows = [
        ("no tracked document", "`python -c pass`", "1.5"),
        ("no tracked document, 2,000 tracked", "`python -c pass`", "1.5"),
        ("no pinned passage", "importing the four libraries", "2"),
        ("no pinned passage, 2,000 tracked", "no pinned passage", "1.3"),
    ]
    show(medians(commands, rounds), rows)


def audit(folder: Path, rounds: int) -> None:
    def history(commits: int, edits: int) -> Command:
        every = commits // edits
        changes = (
            {"docs/0.md": document(VERBS[number // every % 2 + 1])}
            if number % every == 0
            else {"code.py": f"#{number}"}
            for number in range(commits)
        )
        return repository(folder / f"{commits}-{edits}", [tracked(1), *changes]), [
            sys.executable,
            "-m",
            "gitclaims",
            "audit",
        ]

    cases = {
        f"{commits:,} commits, {edits} to documents": (commits, edits)
        for commits, edits in [(50, 50), (5000, 50), (5000, 500)]
    }
    small, long, busy = cases
    show(medians({name: history(*case) for name, case in cases.items()}, rounds), [(long, small, ""), (busy, long, "")])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--rounds", type=int, default=21)
    parser.add_argument("--only", choices=["hook", "audit"])
    options = parser.parse_args()
    print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "gitconfig").write_text("[user]\nname = Author\nemail = author@example.com\n[gc]\nauto = 0\n")
        # With no model to be found, a case that tried to load one would fail and end the run.
        nowhere = {"GITCLAIMS_MODEL_DIR": str(folder / "no-model"), "GITCLAIMS_CACHE": str(folder / "cache")}
        os.environ.update(nowhere, GIT_CONFIG_GLOBAL=str(folder / "gitconfig"))
        # An installed package has its bytecode, even where the environment tells Python to write none.
        os.environ.update(PYTHONPYCACHEPREFIX=str(folder / "bytecode"), PYTHONDONTWRITEBYTECODE="")
        if options.only != "audit":
            hook(folder, options.rounds)
        if options.only != "hook":
            audit(folder, max(options.rounds // 7, 1))


if __name__ == "__main__":
    main()
