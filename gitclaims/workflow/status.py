"""`status`: what is open in the work tree, across every tracked document."""

from dataclasses import dataclass, replace

from gitclaims.core.digests import claim_digest
from gitclaims.core.judgement import Finding, Judgement, Kind
from gitclaims.core.prose import plain
from gitclaims.git import Repo
from gitclaims.models.parallel import progress
from gitclaims.store import paths
from gitclaims.store.text import syntax_of
from gitclaims.store.tree import Base, Tree
from gitclaims.workflow.candidates import Candidate, open_candidates
from gitclaims.workflow.check import commit_gate
from gitclaims.workflow.compare import default_reader
from gitclaims.workflow.overlaps import Overlap, find_overlaps


@dataclass(frozen=True)
class Overview:
    judgement: Judgement
    # Claims whose approved wording changed, and whose text has yet to follow.
    ahead: tuple[Finding, ...]
    candidates: tuple[Candidate, ...]
    overlaps: tuple[Overlap, ...]


def status(repo: Repo) -> Overview:
    gate = replace(commit_gate(repo, worktree=True), strict=True)
    with progress("Checking documents", len(gate.pairs)) as advance:
        judgement = gate.judge(advance)
    mismatches = (f for f in judgement.findings if f.inherited and f.kind in (Kind.DRIFT, Kind.GONE))
    ahead = {finding: replace(finding, blocks=False) for finding in mismatches if _is_ahead(gate.new, finding)}
    documents = (replace(d, findings=tuple(ahead.get(f, f) for f in d.findings)) for d in judgement.documents)
    judgement = replace(judgement, documents=tuple(documents))
    reader = default_reader()
    ledgers = {document.path: document.claims for document in judgement.documents}
    overlaps = find_overlaps(ledgers, reader if reader.is_ready() else None)
    return Overview(judgement, tuple(ahead.values()), tuple(open_candidates(repo)), tuple(overlaps))


def _is_ahead(working: Tree, finding: Finding) -> bool:
    """Whether no commit since the claim got its present wording had that wording in the text."""
    repo, document = working.repo, finding.document

    def version(tree: Tree) -> str:
        ledger = tree.ledger(document)
        return claim_digest(next((c for c in ledger.claims if c.id == finding.claim), None) if ledger else None)

    if repo.resolve("HEAD") is None:
        return True
    present = version(working)
    for oid in repo.run("rev-list", "--first-parent", "HEAD", "--", document, paths.status_path(document)).split():
        if version(tree := Base(repo, oid)) != present:
            break
        if (text := tree.text(document)) and finding.approved in plain(text.text, syntax_of(document)):
            return False
    return True
