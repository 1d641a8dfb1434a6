"""`track`: draft and stage sparse ledgers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import PurePosixPath

from pathspec import GitIgnoreSpec

from gitclaims.core.state import Claim, Ledger, Syntax
from gitclaims.errors import GitclaimsError
from gitclaims.git import Repo
from gitclaims.models.parallel import progress
from gitclaims.store import paths
from gitclaims.store.status import MAX_CLAIMS, new_id
from gitclaims.store.status_edit import write_status
from gitclaims.store.text import is_supported, read_text, syntax_of
from gitclaims.store.tree import Tree
from gitclaims.workflow import worktree
from gitclaims.workflow.gate.pairs import find_pairs
from gitclaims.workflow.worktree import Files

# From a text, its syntax and the claims that it has, further claims with no ids.
Drafter = Callable[[str, Syntax, Sequence[Claim]], list[Claim]]

# The tool's own folders, and files that look like documents and are not an author's prose.
_NEVER = (
    *(f"/{folder}/" for folder in (paths.LEDGERS, "trials", "goldens")),
    *(".*", "node_modules/", "requirements*.txt", "constraints*.txt", "CMakeLists.txt", "robots.txt", "LICEN[CS]E*"),
)


@dataclass(frozen=True)
class Tracked:
    document: str
    claims: tuple[Claim, ...] = ()
    # Set when the document had moved, and its ledger was brought along.
    moved_from: str = ""
    skipped: str = ""


def track(tree: Tree, targets: Sequence[str], draft: Drafter, ignore: Sequence[str] = ()) -> list[Tracked]:
    """`tree` is the work tree. A tracked document gains claims if it is named, and not if its folder is."""
    repo = tree.repo
    named = [target for target in targets if not (repo.root / target).is_dir()]
    found = [path for target in targets if target not in named for path in _documents_in(tree, target, ignore)]
    for document in named:
        _read(repo, document)
    documents = list(dict.fromkeys(named + found))
    strays = _strays(tree, documents)
    results, files = [], Files()
    with worktree.editing(repo), progress("Drafting ledgers", len(documents)) as advance:
        for document in documents:
            if document in strays:
                results.append(Tracked(document, moved_from=strays[document]))
            else:
                results.append(_draft(tree, document, draft, files, is_named=document in named))
            advance()
        worktree.write(repo, files)
        for document, old in strays.items():
            worktree.move_ledger(repo, old, document)
        repo.stage(*strays.values())
        worktree.stage_if_new(repo, [result.document for result in results if not result.skipped])
    return results


def _read(repo: Repo, document: str) -> tuple[str, Syntax]:
    if PurePosixPath(document).parts[0] == paths.LEDGERS:
        raise GitclaimsError("files under ledgers/ cannot be tracked", path=document, remedy="Name the document.")
    return read_text(paths.on_disk(repo.root, document), document).text, syntax_of(document)


def _draft(tree: Tree, document: str, draft: Drafter, files: Files, *, is_named: bool) -> Tracked:
    """Adds the status file to `files`."""
    if not is_named and tree.tracks(document):
        return Tracked(document, skipped="already tracked")
    try:
        text, syntax = _read(tree.repo, document)
    except GitclaimsError as error:
        return Tracked(document, skipped=error.problem)
    ledger = tree.ledger(document)
    claims = {claim.id: claim for claim in ledger.claims} if ledger else {}
    added = []
    for claim in draft(text, syntax, list(claims.values()))[: MAX_CLAIMS - len(claims)]:
        added.append(replace(claim, id=new_id(claim.span, claims)))
        claims[added[-1].id] = added[-1]
    if not added and (ledger or not is_named):
        return Tracked(document, skipped="already tracked, and nothing to add" if ledger else "nothing to pin")
    path, drafted = paths.status_path(document), replace(ledger or Ledger(), claims=tuple(claims.values()))
    files[path] = write_status(tree.read(path), drafted, path, tree.config.claim_fields)
    return Tracked(document, tuple(added))


def _documents_in(tree: Tree, folder: str, ignore: Sequence[str]) -> list[str]:
    ignored = GitIgnoreSpec.from_lines([*_NEVER, *tree.config.ignore, *ignore])
    prose = (path for path in tree.files(folder) if PurePosixPath(path).suffix and is_supported(path))
    if documents := [path for path in prose if not ignored.match_file(path)]:
        return documents
    remedy = "Documents end in .md, .mdx, .rst or .txt, and match no `ignore` pattern."
    raise GitclaimsError("there is no document in this folder", path=folder or ".", remedy=remedy)


def _strays(tree: Tree, documents: list[str]) -> dict[str, str]:
    """For each document that has moved away from its ledger, its old name."""
    repo = tree.repo
    orphans = {document for document in tree.documents() if tree.read(document) is None}
    if not orphans or repo.resolve("HEAD") is None:
        return {}
    head = Tree.head(repo)
    pairs = find_pairs(head, tree, repo.changes(head.oid, tree.oid))
    moves = {pair.home: pair.path for pair in pairs if pair.home != pair.path}
    for orphan in orphans - set(moves):
        if deleted := repo.run("rev-list", "-1", "HEAD", "--", orphan):
            before = repo.resolve(f"{deleted}^") or deleted
            moves[orphan] = repo.renames(before, deleted).get(orphan, "")
            if moves[orphan] not in documents:
                moves[orphan] = repo.renames(before, tree.oid).get(orphan, "")
    return {new: old for old, new in moves.items() if new in documents and not tree.tracks(new)}
