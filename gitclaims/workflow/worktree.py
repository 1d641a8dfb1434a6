"""Naming documents and changing files in the user's work tree."""

import difflib
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress

from gitclaims.errors import GitclaimsError
from gitclaims.git import Repo, fields
from gitclaims.store import paths
from gitclaims.store.text import write_bytes

# New content by path. None deletes.
Files = dict[str, bytes | None]
_LOCK_SECONDS = 120


def document_named(repo: Repo, argument: str) -> str:
    """Findings name documents from the root, so such a name also works from a subfolder."""
    path = paths.from_argument(repo.root, argument)
    from_root = argument.removeprefix("./")

    def is_known(name: str) -> bool:
        return (repo.root / name).exists() or (repo.root / paths.ledger_folder(name)).exists()

    if not is_known(path) and paths.is_inside(from_root) and is_known(from_root):
        path = from_root
    if path.encode(errors="replace").decode() != path:
        raise GitclaimsError("this name is not valid UTF-8", path=path, remedy="Rename the file.")
    if not path:
        raise GitclaimsError("name a document, not the repository's root")
    return paths.CONFIG if paths.bears_on_policy(path) else paths.document_of(path) or path


def claims_named(typed: Iterable[str], known: Collection[str], document: str) -> list[str]:
    ids = []
    for name in typed:
        matches = [name] if name in known else [id_ for id_ in known if id_.casefold() == name.casefold()]
        if len(matches) != 1:
            nearest = difflib.get_close_matches(name, known, n=10, cutoff=0)
            remedy = f"Its claims include: {', '.join(nearest)}." if nearest else "It has no claims."
            raise GitclaimsError(f"there is no claim `{name}`", path=document, remedy=remedy)
        ids += matches
    return list(dict.fromkeys(ids))


@contextmanager
def editing(repo: Repo) -> Iterator[None]:
    """Keeps two commands from reading one status file and each writing back only its own change."""
    from filelock import FileLock, Timeout

    try:
        with FileLock(repo.git_path("gitclaims-edit.lock"), timeout=_LOCK_SECONDS):
            yield
    except Timeout as error:
        raise GitclaimsError("another gitclaims command is editing here", remedy="Wait for it to finish.") from error


def write(repo: Repo, files: Mapping[str, bytes | None], *, stage: bool = True) -> None:
    """Write all of the files or, on a failure, none."""
    targets = {path: paths.on_disk(repo.root, path) for path in files}
    before = {path: target.read_bytes() if target.is_file() else None for path, target in targets.items()}

    def put(contents: Mapping[str, bytes | None]) -> None:
        for path, content in contents.items():
            if content is not None:
                write_bytes(targets[path], content)
            elif targets[path].is_file():
                targets[path].unlink()

    try:
        put(files)
        if stage and files:
            repo.stage(*files)
    except BaseException:
        put(before)
        raise


def stage_if_new(repo: Repo, documents: Iterable[str]) -> None:
    """A ledger that was committed without its document would be refused."""
    indexed = set(fields(repo.raw("ls-files", "-z")))
    repo.stage(*(document for document in documents if document not in indexed))


def move_ledger(repo: Repo, old: str, new: str) -> None:
    """Move a ledger with its records, on disk and in the index."""
    source, target = paths.ledger_folder(old), paths.ledger_folder(new)
    listed = fields(repo.raw("ls-files", "-z", "--cached", "--others", "--", source))
    moves = {path: target + path.removeprefix(source) for path in listed}
    contents: Files = {}
    for path, moved in moves.items():
        if (file := paths.on_disk(repo.root, path)).is_file():
            contents |= {moved: file.read_bytes(), path: None}
    entries = ""
    for entry in fields(repo.raw("ls-files", "-z", "--stage", "--", source)):
        details, _, path = entry.partition("\t")
        entries += f"0 {'0' * len(repo.empty_tree)}\t{path}\0{details}\t{moves[path]}\0"
    write(repo, contents, stage=False)
    repo.run("update-index", "-z", "--index-info", stdin=entries)
    # `git commit PATH` builds the commit in an index of its own, and holds the next real one in the lock file.
    if (index := repo.git_path("index")).name.startswith("next-index-"):
        repo.run(
            "update-index",
            "-z",
            "--index-info",
            stdin=entries,
            env={"GIT_INDEX_FILE": str(index.with_name("index.lock"))},
        )
    for folder in [*sorted((repo.root / source).glob("**"), reverse=True), repo.root / source]:
        with suppress(OSError):
            folder.rmdir()
