"""A small trial whose passes are side-loaded."""

import yaml

from support.editing import TIDIED
from support.repos import DRIFT, PIN, TEXT

DRIFTED = TIDIED.replace(PIN, DRIFT)
PASSES = {"baseline": [TIDIED, DRIFTED, DRIFTED], "prompted": [TEXT] * 3, "stateful": [DRIFTED, DRIFTED, DRIFTED]}


def run_side_loaded(project, *options, passes=PASSES):
    folder = project.root.parent / "passes"
    for arm, texts in passes.items():
        (folder / arm).mkdir(parents=True, exist_ok=True)
        for number, text in enumerate(texts, 1):
            (folder / arm / f"{number}.md").write_text(text)
    return project.cli("trial", "run", "a.md", "--from", folder, *options)


def load(project, path):
    return yaml.safe_load(project.read(path))


def fill_sheets(project, name="a"):
    project.ok("trial", "score", name, "--sheets")
    for file in (project.root / "trials" / name / "sheets").glob("*.yaml"):
        sheet = yaml.safe_load(file.read_text())
        drifted = DRIFT in sheet["revision"]
        sheet["claims"][0] |= {"preservation": "Major" if drifted else "pass", "auditability": "pass"}
        sheet |= {"local_quality": "better", "voice_preservation": "worse" if drifted else "neutral"}
        file.write_text(yaml.safe_dump(sheet | {"generic_smoothing": "none", "ontology_pressure": "none"}))
