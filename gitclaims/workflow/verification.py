"""Verifying a candidate's tree against the tree that it would replace."""

from collections.abc import Iterator
from dataclasses import dataclass

from gitclaims.core.candidate.checks import Check, Outcome, Topic
from gitclaims.core.candidate.records import Proposal
from gitclaims.core.candidate.verification import Verification, verify_candidate
from gitclaims.core.roles import Judge
from gitclaims.report.verification import verification_report
from gitclaims.store import paths
from gitclaims.store.candidates import CandidateFolder
from gitclaims.store.record_file import dump_record
from gitclaims.store.tree import Tree
from gitclaims.workflow import gate
from gitclaims.workflow.candidates import touched_documents
from gitclaims.workflow.compare import default_reader

_NAMED = 5


@dataclass(frozen=True)
class Verified:
    old: Tree
    new: Tree
    proposal: Proposal
    verification: Verification

    @property
    def folder(self) -> CandidateFolder:
        return CandidateFolder(self.proposal.document, self.proposal.id)

    @property
    def markdown(self) -> str:
        return verification_report(self.proposal, self.verification, self._diff())

    def files(self) -> dict[str, bytes | None]:
        """The candidate's folder, but for the decision."""
        report = self.markdown.encode("utf-8", "backslashreplace")
        return {**kept_files(self.proposal, self.new), self.folder.verification: report}

    def _diff(self) -> str:
        """Of the parts that have no other display: claims have their verdicts and operations."""
        if self.proposal.direction.part in ("text", "claim_ledger"):
            return ""
        status = paths.status_path(self.proposal.document)
        patch = self.old.repo.raw("diff-tree", "-p", self.old.oid, self.new.oid, "--", status).decode(errors="replace")
        return patch[patch.find("@@") :]


def kept_files(proposal: Proposal, tree: Tree) -> dict[str, bytes | None]:
    """The direction, and the complete part as `tree` has it."""
    folder, part = CandidateFolder(proposal.document, proposal.id), proposal.direction.part
    source = proposal.document if part == "text" else paths.status_path(proposal.document)
    return {folder.direction: dump_record(proposal), folder.copy_of(part): tree.read(source)}


def verify_trees(old: Tree, new: Tree, proposal: Proposal, judge: Judge | None) -> Verified:
    document, direction = proposal.document, proposal.direction
    judgement = gate.judge(old, new)
    before = old.state(document)
    if new.read(document) is None or not new.tracks(document):
        gone = Check(Topic.SCOPE, "the document and its ledger stay", Outcome.FAIL, "one of them is deleted or moved")
        return Verified(old, new, proposal, Verification(document, direction, judgement, (gone,)))
    states, scope = (before, new.state(document)), list(_other_files(old, new, proposal))
    verification = verify_candidate(document, direction, states, judgement, scope, default_reader(), judge)
    return Verified(old, new, proposal, verification)


def _other_files(old: Tree, new: Tree, proposal: Proposal) -> Iterator[Check]:
    document = proposal.document
    own_folder = CandidateFolder(document, proposal.id).path + "/"
    others = [
        path
        for path in old.repo.changes(old.oid, new.oid)
        if document not in (path, paths.document_of(path)) and not path.startswith(own_folder)
    ]
    documents = touched_documents(old, others)
    frozen = [path for path in others if path in documents or path.startswith((f"{paths.LEDGERS}/", ".gitclaims"))]
    for outcome, names in ((Outcome.FAIL, frozen), (Outcome.REVIEW, [path for path in others if path not in frozen])):
        if names:
            more = f" and {len(names) - _NAMED} more" if len(names) > _NAMED else ""
            yield Check(Topic.SCOPE, "no other file changes", outcome, ", ".join(names[:_NAMED]) + more)
