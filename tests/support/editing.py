"""Proposing candidates in a test repository."""

from support.repos import PIN, STATUS, TEXT

STATUS_FILE = "ledgers/a.md/status.yaml"
TIDIED = TEXT.replace("Send the parcel to the depot.", "Send the parcel to our depot.")


def propose(project, content, *options, intent="Tidy the wording", document="a.md"):
    file = project.root.parent / "side-loaded.md"
    file.write_bytes(content.encode() if isinstance(content, str) else content)
    return project.cli("propose", document, "--intent", intent, "--from", file, "--format", "json", *options)


def candidate(project, content=TIDIED, *options, **more):
    ran = propose(project, content, *options, **more)
    assert ran.code != 2, ran.text
    return ran.json["id"]


def ledger_candidate(project, content, **more):
    return candidate(project, content, "--part", "claim_ledger", **more)


def with_claim(id_, span, status=STATUS):
    return f'{status}  - id: {id_}\n    span: "{span}"\n'


def with_span(span):
    return STATUS.replace(PIN, span)


def stopping(ran):
    """The outcome of each check that stands in the way, by topic."""
    return {check["topic"]: check["outcome"] for check in ran.json["checks"] if check["outcome"] in ("review", "fail")}


def branch_with(project, name, files):
    project.git("switch", "-q", "-c", name)
    for path, content in files.items():
        project.write(path, content)
    project.commit("Reword by hand")
    project.git("switch", "-q", "main")


class ScriptedEditor:
    """Gives its texts in turn, and remembers what it was told."""

    name = "scripted"

    def __init__(self, texts=(), steps=(), ledger=None):
        self.texts, self.steps, self.ledger = list(texts), list(steps), ledger
        self.told = []

    def write_text(self, state, direction, *, findings=(), variant=0):
        self.told.append(findings)
        text = self.texts.pop(0) if len(self.texts) > 1 else self.texts[0]
        return text(state.text) if callable(text) else text

    def write_ledger(self, state, direction, *, findings=(), variant=0):
        self.told.append(findings)
        return self.ledger(state.ledger)

    def next_step(self, state, intent, rounds):
        return self.steps.pop(0) if len(self.steps) > 1 else self.steps[0]
