"""`report`: all that the HTML page shows. Every verdict on it is computed now."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from gitclaims.core.candidate.verification import Verification
from gitclaims.core.findings import Verdict, worst
from gitclaims.core.judgement import DocumentJudgement, Finding
from gitclaims.core.prose import Document, parse
from gitclaims.core.trial.results import Scorecard
from gitclaims.errors import GitclaimsError
from gitclaims.git import Repo
from gitclaims.models.parallel import progress
from gitclaims.store import scorecards, trials
from gitclaims.store.text import syntax_of
from gitclaims.store.tree import Tree
from gitclaims.workflow.blame import Event, blame
from gitclaims.workflow.candidates import Candidate, open_candidates
from gitclaims.workflow.check import commit_gate, merge_gate
from gitclaims.workflow.goldens.history import Step, history
from gitclaims.workflow.log import Entry, log
from gitclaims.workflow.merging import merged_tree
from gitclaims.workflow.verification import verify_trees


@dataclass(frozen=True)
class DocumentPage:
    judged: DocumentJudgement
    # None where the document is gone or unreadable, which a finding says.
    prose: Document | None
    timelines: dict[str, list[Event]]
    # Why there are no timelines, such as a shallow clone.
    no_history: str = ""


@dataclass(frozen=True)
class CandidatePage:
    candidate: Candidate
    verification: Verification | None = None
    texts: tuple[Document, Document] | None = None
    # Why it could not be verified, such as a conflict.
    problem: str = ""


@dataclass(frozen=True)
class Page:
    repository: str
    branch: str
    commit: str
    base: str
    general: tuple[Finding, ...]
    documents: tuple[DocumentPage, ...]
    candidates: tuple[CandidatePage, ...]
    decided: tuple[Entry, ...]
    goldens: tuple[Step, ...]
    trials: tuple[Scorecard, ...]

    @property
    def verdict(self) -> Verdict:
        general = (finding.verdict for finding in self.general if finding.blocks)
        return worst([*general, *(document.judged.verdict for document in self.documents)])


def gather(repo: Repo, documents: Sequence[str] = (), base: str | None = None) -> Page:
    """The files on disk against HEAD, or against `base`. Without `documents`, every tracked one."""
    gate = replace(merge_gate(repo, base, worktree=True) if base else commit_gate(repo, worktree=True), strict=True)
    if unknown := [name for name in documents if name not in {pair.path for pair in gate.pairs}]:
        raise GitclaimsError("this document has no ledger", path=unknown[0], remedy="Run `gitclaims track` on it.")

    def wanted(document: str) -> bool:
        return not documents or document in documents

    pairs, pages = [pair for pair in gate.pairs if wanted(pair.path)], []
    with progress("Checking documents", len(pairs)) as advance:
        for pair in pairs:
            pages.append(_document(gate.new, gate.document(pair)))
            advance()
    commit = repo.resolve("HEAD")
    candidates = open_candidates(repo) if commit else []
    return Page(
        repository=repo.root.name,
        branch=repo.branch() or "",
        commit=commit or "",
        base=base or "",
        general=(*gate.policy_findings(), *gate.golden_findings()),
        documents=tuple(pages),
        candidates=tuple(_candidate(Tree.head(repo), each) for each in candidates if wanted(each.document)),
        decided=tuple(entry for entry in log(repo) if wanted(entry.proposal.document)),
        goldens=tuple(history(scorecards.load_scorecards(repo.root))),
        trials=tuple(card for card in trials.load_scorecards(repo.root) if wanted(card.plan.document)),
    )


def _prose(tree: Tree, document: str) -> Document | None:
    text = tree.text(document)
    return parse(text.text, syntax_of(document)) if text else None


def _document(tree: Tree, judged: DocumentJudgement) -> DocumentPage:
    prose = _prose(tree, judged.path) if judged.report else None
    try:
        return DocumentPage(judged, prose, blame(tree.repo, judged.old_path))
    except GitclaimsError as error:
        return DocumentPage(judged, prose, {}, error.problem)


def _candidate(target: Tree, candidate: Candidate) -> CandidatePage:
    try:
        merged = merged_tree(target, candidate)
        verification = verify_trees(target, merged, candidate.proposal, None).verification
        old, new = (_prose(tree, candidate.document) for tree in (target, merged))
    except GitclaimsError as error:
        return CandidatePage(candidate, problem=str(error))
    return CandidatePage(candidate, verification, (old, new) if old and new else None)
