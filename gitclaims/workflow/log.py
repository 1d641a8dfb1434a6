"""Every edit that was decided, read from files, so that any clone tells the same story."""

from dataclasses import dataclass

from gitclaims.core.candidate.records import Decision, Proposal
from gitclaims.git import Repo
from gitclaims.store import paths
from gitclaims.store.candidates import CandidateFolder, candidate_folders
from gitclaims.store.tree import Tree


@dataclass(frozen=True)
class Entry:
    folder: CandidateFolder
    proposal: Proposal
    # None for a candidate that was merged without `accept`, as a pull request is.
    decision: Decision | None
    commit: str

    @property
    def outcome(self) -> str:
        return self.decision.decision if self.decision else "merged"


def log(repo: Repo, document: str | None = None) -> list[Entry]:
    """Newest first."""
    head = Tree.head(repo)
    folders = list(candidate_folders(head, document))
    arrivals = _arrivals(repo, paths.ledger_folder(document) if document else paths.LEDGERS) if folders else {}
    order = {path: position for position, path in enumerate(arrivals)}
    return [
        Entry(folder, proposal, folder.read_decision(head), arrivals.get(folder.direction, ""))
        for folder in sorted(folders, key=lambda folder: order.get(folder.direction, len(order)))
        if (proposal := folder.read_proposal(head))
    ]


def _arrivals(repo: Repo, folder: str) -> dict[str, str]:
    """The first-parent commit that added each file."""
    options = ("--first-parent", "--diff-merges=first-parent", "--diff-filter=A", "--no-renames", "--no-show-signature")
    listing = repo.run("log", *options, "--root", "--name-only", "-z", "--format=%H", "HEAD", "--", folder)
    found: dict[str, str] = {}
    commit = ""
    for item in (item.lstrip("\n") for item in listing.split("\0")):
        if "/" in item:
            found.setdefault(item, commit)
        elif item:
            commit = item
    return found
