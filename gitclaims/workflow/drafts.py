"""Drafts of a candidate: side-loaded, or written by the editor, who retries with the findings and then salvages."""

from dataclasses import dataclass, replace

from gitclaims.core.candidate.additions import additions
from gitclaims.core.candidate.checks import Topic
from gitclaims.core.candidate.parts import changed_parts, with_part
from gitclaims.core.candidate.records import Proposal
from gitclaims.core.candidate.verification import Verification
from gitclaims.core.findings import Verdict
from gitclaims.core.judgement import Kind
from gitclaims.core.roles import Editor, Judge, Rating
from gitclaims.core.state import Ledger, Part
from gitclaims.core.verify import verify
from gitclaims.errors import GitclaimsError
from gitclaims.store import paths
from gitclaims.store.status_edit import write_status
from gitclaims.store.text import Form
from gitclaims.store.tree import Tree
from gitclaims.workflow.compare import default_reader
from gitclaims.workflow.verification import Verified, verify_trees


@dataclass(frozen=True)
class Drafter:
    base: Tree
    proposal: Proposal
    judge: Judge | None = None

    def of_text(self, text: str) -> Verified | None:
        """None for a draft that changes nothing."""
        document = self.proposal.document
        present = self.base.text(document)
        return self._of_file(document, (present.form if present else Form()).encode(text, document))

    def of_status(self, data: bytes) -> Verified | None:
        return self._of_file(paths.status_path(self.proposal.document), data)

    def of_ledger(self, ledger: Ledger) -> Verified | None:
        path = paths.status_path(self.proposal.document)
        return self.of_status(write_status(self.base.read(path), ledger, path, self.base.config.claim_fields))

    def written_by(self, editor: Editor, retries: int, variant: int = 0) -> Verified | None:
        """The best of the attempts, each salvaged if none passes as it is."""
        drafts: list[Verified] = []
        findings: tuple[str, ...] = ()
        for _ in range(retries + 1):
            draft = self._attempt(editor, findings, variant)
            if draft is None:
                break
            if not _can_improve(draft.verification):
                return draft
            drafts.append(draft)
            if set(draft.verification.problems) <= set(findings):
                break
            findings = tuple(dict.fromkeys(findings + draft.verification.problems))
        return min(map(self.salvaged, drafts), key=rank, default=None)

    def salvaged(self, draft: Verified) -> Verified:
        """With the flagged passages put back, if that is better and leaves some of the edit."""
        document, report = self.proposal.document, draft.verification.report
        if self.proposal.direction.part is not Part.TEXT or report is None or not draft.verification.problems:
            return draft
        old = self.base.state(document)
        drifted = [finding.claim for finding in draft.verification.blocking if finding.kind in (Kind.DRIFT, Kind.GONE)]
        text = report.salvage(drifted)
        if additions(old, report) or any(
            finding.kind == "dropped-section" or finding.blocks for finding in report.unpinned
        ):
            # A finding that the text had before is not this edit's to mend.
            inherited = {result.id for result in report.claims if result.inherited}
            claims = [claim for claim in old.ledger.claims if claim.id not in inherited]
            text = verify(
                old.text, text, claims, syntax=old.syntax, reader=default_reader(), unpinned_blocks=True
            ).salvage()
        # Salvage mends passages. A shift in voice or a missed goal is not put back.
        passages = tuple(check for check in draft.verification.checks if check.topic in (Topic.NEW_CLAIMS, Topic.SCOPE))
        mended = replace(draft.verification, checks=passages).problems
        drafter = replace(self, proposal=replace(self.proposal, salvaged=mended))
        return min(filter(None, (draft, drafter.of_text(text))), key=lambda option: rank(option)[:2])

    def _attempt(self, editor: Editor, findings: tuple[str, ...], variant: int) -> Verified | None:
        document, direction = self.proposal.document, self.proposal.direction
        state = self.base.state(document)
        if direction.part is Part.TEXT:
            return self.of_text(editor.write_text(state, direction, findings=findings, variant=variant))
        written = editor.write_ledger(state, direction, findings=findings, variant=variant)
        return self.of_ledger(with_part(self.base.ledger(document) or Ledger(), direction.part, written))

    def _of_file(self, path: str, content: bytes) -> Verified | None:
        repo, document = self.base.repo, self.proposal.document
        if any(line.startswith("120000") for line in repo.run("ls-tree", self.base.oid, "--", path).splitlines()):
            raise GitclaimsError("this is a symbolic link", path=path, remedy="Track the real file.")
        new = Tree(repo, repo.edited_tree(self.base.oid, {path: content}))
        if not changed_parts(self.base.state(document), new.state(document)):
            return None
        return verify_trees(self.base, new, self.proposal, self.judge)


def rank(draft: Verified) -> tuple[object, ...]:
    """Lower is better: the verdict, then fewer problems, the rubric's goals in order, and less put back."""
    verification = draft.verification
    goals = [{Rating.BETTER: -1, Rating.WORSE: 1}.get(goal.rating or Rating.SAME, 0) for goal in verification.goals]
    counted = [goal.gain for goal in verification.goals]
    verdict = list(Verdict).index(verification.verdict)
    return verdict, len(verification.problems), goals, [-gain for gain in counted], len(draft.proposal.salvaged)


def _can_improve(verification: Verification) -> bool:
    """No retry can supply the approval that a change to the ledger waits for."""
    if verification.direction.part is Part.TEXT:
        return verification.verdict is not Verdict.PASS
    return any(check.stops for check in verification.checks)
