"""A ledger being edited, and the typed edits that it knows."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from gitclaims.core.pin import pin
from gitclaims.core.prose import parse, plain
from gitclaims.core.state import Claim, Ledger, Status
from gitclaims.core.strength import strength_shift
from gitclaims.errors import GitclaimsError
from gitclaims.git import Repo
from gitclaims.store import paths
from gitclaims.store.status import new_id
from gitclaims.store.text import read_text, syntax_of
from gitclaims.store.tree import Tree
from gitclaims.workflow import worktree
from gitclaims.workflow.gate import Gate
from gitclaims.workflow.gate.pairs import find_pair


class Draft:
    """One document's ledger in the work tree, being edited."""

    def __init__(self, repo: Repo, document: str) -> None:
        self.pair = find_pair(Tree.head(repo), Tree.working(repo), document)
        self.document = self.pair.path
        self.syntax = syntax_of(self.document)
        self.ledger = self.pair.new_ledger or Ledger()
        self.claims = {claim.id: claim for claim in self.ledger.claims}

    @cached_property
    def text(self) -> str:
        return read_text(paths.on_disk(self.pair.new.repo.root, self.document), self.document).text

    def get(self, typed: str) -> Claim:
        return self.claims[worktree.claims_named([typed], self.claims, self.document)[0]]

    def put(self, claim: Claim) -> None:
        self.claims[claim.id] = claim

    def remove(self, typed: str) -> Claim:
        return self.claims.pop(self.get(typed).id)

    def add(self, claim: Claim, *, ahead: bool = False) -> None:
        if claim.id in self.claims:
            raise GitclaimsError(f"the id `{claim.id}` is taken", path=self.document, remedy="Choose another.")
        added = self.anchored(claim, ahead=ahead)
        if twin := next((c for c in self.claims.values() if self._same(c, added)), None):
            remedy = "Change it with `gitclaims claim edit`."
            raise GitclaimsError(f"claim {twin.id} already pins these words", path=self.document, remedy=remedy)
        paraphrase = claim.claim or plain(added.span, self.syntax)
        self.put(replace(added, id=claim.id or new_id(added.span, self.claims), claim=paraphrase))

    def _same(self, one: Claim, other: Claim) -> bool:
        spans = plain(one.span, self.syntax), plain(other.span, self.syntax)
        return one.status is not Status.RETIRED and spans[0] == spans[1] and one.sentence == other.sentence

    def anchored(self, claim: Claim, *, ahead: bool = False) -> Claim:
        """The claim with the sentence and context that the text gives it. If `ahead`, the text may lack it."""
        if not claim.span.strip():
            raise GitclaimsError("the span is empty", path=self.document, remedy="Quote words from the document.")
        bare, text = replace(claim, sentence="", context=()), self.text
        try:
            return pin(bare, text, self.syntax)
        except GitclaimsError as error:
            if ahead:
                return bare
            raise GitclaimsError(error.problem, path=self.document, line=error.line, remedy=error.remedy) from error

    def reword(self, claim: Claim, span: str) -> Claim:
        """The claim with a new span, which the text may have yet to follow."""
        moved = replace(claim, span=span, claim=claim.claim and plain(span, self.syntax), canonical="", stance="")
        if self.has(moved):
            return self.anchored(moved)
        # The old sentence around the span goes along, so that the text can be made to follow.
        fits = claim.span in claim.sentence and span.endswith(".") == claim.span.endswith(".")
        return replace(moved, sentence=claim.sentence.replace(claim.span, span, 1) if fits else "")

    def shift(self, old: Claim, new: Claim, direction: int) -> None:
        """Weaken (-1) or strengthen (1). The verb goes on record, so one that is plainly wrong is refused."""
        order = [Status.RETIRED, Status.CANDIDATE, Status.DISPUTED, Status.IMPLIED, Status.ASSERTED]
        moved = order.index(new.status) - order.index(old.status) or strength_shift(old.wording, new.wording)
        if moved * direction < 0:
            other, verb = ("stronger", "strengthen") if moved > 0 else ("weaker", "weaken")
            remedy = f"Use `gitclaims claim {verb}`, or `claim edit`."
            raise GitclaimsError(f"that would make claim {old.id} {other}", path=self.document, remedy=remedy)
        self.put(new)

    def has(self, claim: Claim) -> bool:
        try:
            pin(replace(claim, sentence="", context=()), self.text, self.syntax)
        except GitclaimsError:
            return False
        return True

    def present_wording(self, claim: Claim) -> Claim:
        """The claim pinned to the passage that now carries it."""
        report = Gate(self.pair.old, self.pair.new).report(self.pair, [claim])
        if not report or not report.claims or report.claims[0].reworded is None:
            remedy = "Quote its new place with --span."
            raise GitclaimsError(f"claim {claim.id} was not found in the text", path=self.document, remedy=remedy)
        return report.claims[0].reworded

    def merge(self, typed: Sequence[str], span: str | None) -> Claim:
        """The claims become one, which keeps the first id."""
        ids = worktree.claims_named(typed, self.claims, self.document)
        if len(ids) < 2:
            raise GitclaimsError("name two or more claims to merge")
        parts = [self.claims[id_] for id_ in ids]
        merged = replace(
            parts[0],
            claim=" ".join(filter(None, (part.claim for part in parts))),
            preservation_test=" ".join(dict.fromkeys(filter(None, (part.preservation_test for part in parts)))),
            canonical="",
            stance="",
        )
        for id_ in ids[1:]:
            del self.claims[id_]
        return self.anchored(replace(merged, span=span or self._covering(parts)), ahead=span is not None)

    def _covering(self, parts: list[Claim]) -> str:
        text = plain(self.text, self.syntax)
        places = [(text.find(span), len(span)) for span in (plain(part.span, self.syntax) for part in parts)]
        start, end = min(at for at, _ in places), max(at + size for at, size in places)
        joined = replace(parts[0], span=text[start:end])
        if start < 0 or not self.has(joined):
            remedy = "Give the merged claim's wording with --span."
            raise GitclaimsError("these claims are not in one passage", path=self.document, remedy=remedy)
        return joined.span

    def split(self, typed: str, spans: Sequence[str]) -> None:
        """The first piece keeps the id. Without spans, each sentence is a piece."""
        whole = self.get(typed)
        spans = spans or [sentence.text for sentence in parse(whole.span, self.syntax).sentences]
        if len(spans) < 2:
            raise GitclaimsError("a split needs two or more pieces", remedy="Give --span once for each.")
        for index, span in enumerate(spans):
            piece = replace(whole, span=span, claim=plain(span, self.syntax), canonical="", stance="")
            self.put(replace(self.anchored(piece, ahead=True), id=new_id(span, self.claims) if index else whole.id))
