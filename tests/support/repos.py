"""Real git repositories, and the command line run inside them."""

import contextlib
import json
import subprocess
from dataclasses import dataclass
from pathlib import Path

from click.testing import CliRunner

from gitclaims.cli.main import main

PIN = "Refunds may take ten days."
DRIFT = "Refunds will take ten days."
REWORDED = "Refunds might take ten days."
TEXT = f"# Returns\n\nSend the parcel to the depot.\n\n{PIN}\n\n## Contact\n\nThe desk answers by email.\n"
STATUS = f"""format: 1
claim_ledger:
  - id: C1
    status: asserted
    span: "{PIN}"
    claim: "A refund can need ten days."
    preservation_test: "The hedge or the period changes."
"""


@dataclass
class Ran:
    code: int
    out: str
    err: str

    @property
    def text(self):
        return self.out + self.err

    @property
    def json(self):
        return json.loads(self.out)


def cli(*args, cwd=".", input=None, env=None):
    """Run gitclaims in this process."""
    with contextlib.chdir(cwd):
        result = CliRunner().invoke(main, [str(arg) for arg in args], input=input, env=env, catch_exceptions=False)
    assert "Traceback" not in result.stderr, result.stderr
    return Ran(result.exit_code, result.stdout, result.stderr)


class Project:
    def __init__(self, root):
        self.root = Path(root)

    @classmethod
    def create(cls, root, *options):
        Path(root).mkdir(parents=True)
        project = cls(root)
        project.git("init", "-q", "-b", "main", *options)
        return project

    def clone(self, root, *options, user=None):
        self.git("clone", "-q", *options, self.root.as_uri(), root)
        clone = Project(root)
        if user:
            clone.become(user)
        return clone

    def become(self, name):
        self.git("config", "user.name", name)
        self.git("config", "user.email", f"{name.lower()}@example.com")

    def attempt(self, *command, env=None, input=None):
        done = subprocess.run(
            [str(part) for part in command], cwd=self.root, capture_output=True, encoding="utf-8", env=env, input=input
        )
        return Ran(done.returncode, done.stdout, done.stderr)

    def git(self, *args):
        ran = self.attempt("git", *args)
        assert ran.code == 0, ran.text
        return ran.out.strip()

    def cli(self, *args, input=None, env=None):
        return cli(*args, cwd=self.root, input=input, env=env)

    def ok(self, *args):
        ran = self.cli(*args)
        assert ran.code == 0, ran.text
        return ran

    def write(self, path, content):
        file = self.root / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content.encode() if isinstance(content, str) else content)

    def read(self, path):
        return (self.root / path).read_bytes().decode()

    def edit(self, path, old, new):
        assert old in self.read(path)
        self.write(path, self.read(path).replace(old, new))

    def commit(self, message="Edit"):
        """Commit everything, past the hooks."""
        self.git("add", "-A")
        self.git("commit", "-q", "--no-verify", "--allow-empty", "-m", message)
        return self.git("rev-parse", "HEAD")

    def try_commit(self, *args, env=None):
        """Commit through the hooks."""
        return self.attempt("git", "commit", "-q", "-m", "Edit", *args, env=env)
