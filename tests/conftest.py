"""Every test runs with a home and a git configuration of its own. Only the model caches are the real ones."""

import os
from pathlib import Path

import pytest
from support.repos import STATUS, TEXT, Project

from gitclaims.models.cache import cache_folder

_USERS_CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
_KEPT = {
    "GITCLAIMS_CACHE": str(cache_folder()),
    "HF_HOME": os.environ.get("HF_HOME") or str(_USERS_CACHE / "huggingface"),
}
_DROPPED = ("GIT_", "XDG_", "OPENAI_", "GITHUB_", "SSH_AUTH_SOCK", "NO_COLOR", "FORCE_COLOR")
_GITCONFIG = "[user]\nname = Author\nemail = author@example.com\n[init]\ndefaultBranch = main\n[gc]\nauto = 0\n"


@pytest.fixture(scope="session", autouse=True)
def sealed(tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    (home / ".gitconfig").write_text(_GITCONFIG)
    with pytest.MonkeyPatch.context() as patch:
        for name in list(os.environ):
            if name.startswith(_DROPPED) or name in ("GITCLAIMS_MODEL", "GITCLAIMS_PROFILE", "JUDGE_MODEL"):
                patch.delenv(name)
        for name, value in {**_KEPT, "HOME": str(home), "USERPROFILE": str(home)}.items():
            patch.setenv(name, value)
        patch.setenv("GIT_CONFIG_NOSYSTEM", "1")
        patch.setenv("GIT_EDITOR", "true")
        # Otherwise each hook that a test runs compiles the package again.
        patch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
        yield home


@pytest.fixture
def project(tmp_path):
    """An empty repository."""
    return Project.create(tmp_path / "repo")


@pytest.fixture
def pinned(project):
    """a.md with one claim, C1, committed. No hooks."""
    project.write("a.md", TEXT)
    project.write("ledgers/a.md/status.yaml", STATUS)
    project.commit("Pin the refund period")
    return project


@pytest.fixture
def hooked(pinned):
    """The same after `init`."""
    pinned.ok("init")
    pinned.commit("Add the config")
    return pinned
