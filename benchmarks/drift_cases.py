"""Labelled edits of whole documents, in the format of benchmarks/drift/."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import yaml

from gitclaims import Claim
from gitclaims.core.state import Status, Syntax

GROUPS = ("major", "minor", "light", "rewritten", "untouched")


@dataclass(frozen=True)
class Case:
    document: str
    edit: str
    is_rewrite: bool
    old: str
    new: str
    syntax: Syntax
    claims: tuple[Claim, ...]
    # Each claim's group, by id. A claim whose label is unsure has none.
    groups: dict[str, str]


def load_cases(folder: Path) -> Iterator[Case]:
    """A file holds its document as `text`, or names a `source` in the folder texts/ beside this one."""
    for path in sorted(folder.glob("*.yaml")):
        data = yaml.safe_load(path.read_text(encoding="utf-8"))
        old = data.get("text") or (folder.parent / "texts" / data["source"]).read_text(encoding="utf-8")
        syntax: Syntax = "rst" if data.get("source", "").endswith(".rst") else "markdown"
        claims = tuple(Claim(one["id"], Status(one["status"]), one["span"]) for one in data["claims"])
        for edit in data["edits"]:
            new, is_rewrite = edit.get("text", old), edit["kind"] == "baseline-pass"
            for before, after in edit.get("replace", []):
                new = new.replace(before, after)
            faithful = {
                one.id: "untouched" if one.span in new else "rewritten" if is_rewrite else "light" for one in claims
            }
            groups = {id: group for id, group in (faithful | edit["changed"]).items() if id not in edit["unsure"]}
            yield Case(path.stem, edit["id"], is_rewrite, old, new, syntax, claims, groups)


def load_sentences(path: Path) -> Iterator[Case]:
    """The single sentences of sentences.yaml, each as a document with one claim."""
    for number, data in enumerate(yaml.safe_load(path.read_text(encoding="utf-8"))):
        claims = (Claim("C1", Status.ASSERTED, data["text"]),)
        for label, group in (("drift", "minor"), ("same", "light")):
            for wording in data[label]:
                yield Case(f"sentence-{number}", label, False, data["text"], wording, "text", claims, {"C1": group})
