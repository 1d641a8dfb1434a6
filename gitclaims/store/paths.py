"""Where things are kept in a user's repository. A path is relative to the root, with forward slashes."""

import os
from pathlib import Path, PureWindowsPath

from gitclaims.errors import GitclaimsError

CONFIG = ".gitclaims.yaml"
LEDGERS = "ledgers"


def ledger_folder(document: str) -> str:
    return f"{LEDGERS}/{document}"


def status_path(document: str) -> str:
    return f"{LEDGERS}/{document}/status.yaml"


def approvals_folder(document: str) -> str:
    return f"{LEDGERS}/{document}/approvals"


def document_of(path: str) -> str | None:
    """The document whose status file or approval this is."""
    top, *parts = path.split("/")
    if top != LEDGERS or len(parts) < 2:
        return None
    if parts[-1] == "status.yaml":
        return "/".join(parts[:-1])
    return "/".join(parts[:-2]) or None if parts[-2] == "approvals" and path.endswith(".yaml") else None


def bears_on_policy(path: str) -> bool:
    return path == CONFIG or path.endswith("allowed_signers") or document_of(path) == CONFIG


def is_inside(path: str) -> bool:
    """Whether a path read from a file stays in the work tree, on any system."""
    windows = PureWindowsPath(path)
    return bool(path) and not windows.anchor and not {"..", ".git"} & {part.lower() for part in windows.parts}


def on_disk(root: Path, path: str) -> Path:
    """A path of the work tree, refused if a symbolic link would lead somewhere else."""
    target = root / path
    if not is_inside(path):
        raise GitclaimsError("this path leaves the work tree", path=path, remedy="Name a file inside the repository.")
    if target.resolve() != root.resolve() / path:
        remedy = "Name the real file, inside the repository."
        raise GitclaimsError("this path goes through a symbolic link", path=path, remedy=remedy)
    return target


def from_argument(root: Path, argument: str) -> str:
    """The repository's name for a path that a user typed, which is empty for the root."""
    typed = Path(os.path.normpath(Path.cwd() / argument))
    # Links above the root, such as macOS's /tmp, are harmless. Those below it are left for `on_disk` to refuse.
    for folder in [*reversed(typed.parents), typed]:
        if folder.resolve() == root.resolve():
            return "" if folder == typed else typed.relative_to(folder).as_posix()
    raise GitclaimsError("this is outside the repository", path=argument, remedy=f"Name a file under {root}.")
