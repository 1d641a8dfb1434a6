"""`doctor`: is everything in place, and if not, how to mend it."""

import os
import re
import shutil
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Literal, get_args

from gitclaims.errors import GitclaimsError
from gitclaims.git import Repo
from gitclaims.models.client import Client, connect
from gitclaims.store import hook_script, paths, signatures
from gitclaims.store.config import Config
from gitclaims.store.model_settings import Role
from gitclaims.store.tree import Tree
from gitclaims.workflow.compare import default_reader
from gitclaims.workflow.gate.rules import Rules
from gitclaims.workflow.init import is_installed

_MERGING_GIT = (2, 38)
_FRAMEWORK_IDS = {"pre-commit": "gitclaims", "pre-merge-commit": "gitclaims-merge", "pre-push": "gitclaims-push"}


@dataclass(frozen=True)
class Diagnosis:
    name: str
    state: Literal["ok", "warning", "problem"]
    detail: str
    remedy: str = ""


def doctor(profile: str | None = None) -> list[Diagnosis]:
    found: list[Diagnosis] = []
    config, root = Config(), None
    try:
        repo = Repo.discover()
        root = repo.root
        found += [_git(repo), _hooks(repo)]
        tree = Tree.working(repo)
        config = tree.config
        found += [_config(tree), *_ledgers(tree), *_signing(tree)]
    except GitclaimsError as error:
        found.append(_problem("git" if root is None else "config", error))
    found.append(_guarded("model", lambda: _model(download=False)))
    found.append(_guarded("server", lambda: _server(connect(config, profile, root))))
    return found


def download_model() -> list[Diagnosis]:
    return [_guarded("model", lambda: _model(download=True))]


def _problem(name: str, error: GitclaimsError) -> Diagnosis:
    return Diagnosis(
        name, "problem", str(GitclaimsError(error.problem, path=error.path, line=error.line)), error.remedy
    )


def _guarded(name: str, examine: Callable[[], Diagnosis]) -> Diagnosis:
    try:
        return examine()
    except GitclaimsError as error:
        return _problem(name, error)


def _git(repo: Repo) -> Diagnosis:
    version = repo.run("version")
    if tuple(map(int, re.findall(r"\d+", version)[:2])) < _MERGING_GIT:
        return Diagnosis("git", "warning", f"{version}; `accept` and `check --base` need 2.38", "Upgrade git.")
    if repo.is_shallow():
        detail = f"{version}; this clone is shallow, so `audit` and `blame` lack history"
        return Diagnosis("git", "warning", detail, "Run: git fetch --unshallow")
    return Diagnosis("git", "ok", version)


def _hooks(repo: Repo) -> Diagnosis:
    ours = [hook for hook in hook_script.HOOKS if is_installed(repo, hook)]
    missing = [hook for hook in hook_script.HOOKS if hook not in ours and not _run_by_framework(repo, hook)]
    if missing:
        state: Literal["warning", "problem"] = "problem" if "pre-commit" in missing else "warning"
        return Diagnosis("hooks", state, f"not installed: {', '.join(missing)}", "Run: gitclaims init")
    if ours and not os.access(repo.config("gitclaims.python") or "", os.X_OK):
        state = "warning" if shutil.which("gitclaims") else "problem"
        return Diagnosis("hooks", state, "they know no Python to run, and rely on the PATH", "Run: gitclaims init")
    return Diagnosis("hooks", "ok", ", ".join(hook_script.HOOKS))


def _run_by_framework(repo: Repo, hook: str) -> bool:
    config, script = repo.root / ".pre-commit-config.yaml", repo.git_path("hooks") / hook
    if not (config.is_file() and script.is_file() and b"pre-commit.com" in script.read_bytes()):
        return False
    return bool(re.search(rf"id:\s*[\"']?{_FRAMEWORK_IDS[hook]}(?![\w-])", config.read_text(errors="replace")))


def _config(tree: Tree) -> Diagnosis:
    if tree.read(paths.CONFIG) is None:
        return Diagnosis("config", "warning", f"there is no {paths.CONFIG}, so defaults apply", "Run: gitclaims init")
    return Diagnosis("config", "ok", paths.CONFIG)


def _ledgers(tree: Tree) -> Iterator[Diagnosis]:
    documents, sound = tree.documents(), True
    for document in documents:
        try:
            tree.state(document)
        except GitclaimsError as error:
            sound = False
            yield _problem("ledgers", error)
    if not documents:
        yield Diagnosis("ledgers", "warning", "no document is tracked", "Run: gitclaims track DOC")
    elif sound:
        yield Diagnosis("ledgers", "ok", f"{len(documents):,} read")


def _signing(tree: Tree) -> Iterator[Diagnosis]:
    rules = Rules(tree)
    if not rules.policy.signs:
        return
    if shutil.which("ssh-keygen") is None:
        yield Diagnosis("signing", "problem", "ssh-keygen was not found", "Install OpenSSH 8.2 or later.")
    elif rules.is_unmeetable:
        detail = f"{rules.policy.allowed_signers} lists too few keys for anything to be approved"
        yield Diagnosis("signing", "problem", detail, "Add a line for each person: EMAIL ssh-ed25519 KEY")
    elif (key := signatures.signing_key(tree.repo)) is None:
        remedy = "Run: git config gitclaims.signingKey ~/.ssh/id_ed25519"
        yield Diagnosis("signing", "warning", "you have no key, so you cannot sign approvals", remedy)
    else:
        yield Diagnosis("signing", "ok", key)


def _model(*, download: bool) -> Diagnosis:
    reader = default_reader()
    if not (download or reader.is_ready() or os.environ.get("GITCLAIMS_MODEL_DIR")):
        remedy = "It downloads on first use. To do that now, run: gitclaims doctor --download"
        return Diagnosis("model", "warning", "the local model is not here yet", remedy)
    reader.prepare()
    return Diagnosis("model", "ok", "the local model loads")


def _server(client: Client) -> Diagnosis:
    roles = {client.model(role): role for role in get_args(Role) if client.has(role)}
    if not roles and client.server:
        return Diagnosis("server", "warning", "a server is set, and no model", "Set GITCLAIMS_MODEL.")
    if not roles:
        return Diagnosis("server", "ok", "none is set, so nothing is sent anywhere")
    # A fresh salt, since a cached reply would prove nothing.
    fresh = client.salted(os.urandom(8).hex())
    for role in roles.values():
        fresh.text(role, "Answer in one word.", "What colour is snow?")
    return Diagnosis("server", "ok", f"answers as {', '.join(roles)}")
