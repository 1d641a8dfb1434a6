"""The one function that judges a new text against an old one and its claims."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from gitclaims.core.context import Reframing, reframings
from gitclaims.core.findings import Change, ClaimResult, Coverage, Report, Verdict, worst
from gitclaims.core.judge import HOLDS, Ruling, judge_wording
from gitclaims.core.locate import Edit, Placement
from gitclaims.core.passage import Passage, approved_context, join, source_of, whole_passage
from gitclaims.core.pin import pinned_at
from gitclaims.core.prose import Sentence, parse
from gitclaims.core.reader import Reader
from gitclaims.core.salvage import Repair, repaired
from gitclaims.core.state import Claim, Status, Syntax
from gitclaims.core.unpinned import Outside, unpinned_changes

# A shorter heading is a label, not a statement.
_STATEMENT_WORDS = 5
_SALVAGE_ROUNDS = 6


def verify(
    old_text: str,
    new_text: str,
    claims: Sequence[Claim] | None,
    *,
    syntax: Syntax,
    reader: Reader,
    skip_unchanged: bool = False,
    unpinned_blocks: bool = False,
) -> Report:
    """Without claims, every sentence of the old text is one, and an added assertion needs review.

    With `skip_unchanged`, a claim that would need the model although this edit left it alone is listed as skipped.
    """
    check = _Check(old_text, claims, syntax, reader, skip_unchanged, unpinned_blocks)
    outcome = check.run(new_text)
    return Report(
        tuple(judged.result for judged in outcome.judged),
        tuple(outside.finding for outside in outcome.outside),
        outcome.coverage,
        lambda ids: check.salvage(outcome, ids),
        outcome.skipped,
    )


@dataclass(frozen=True)
class _Judged:
    result: ClaimResult
    repairs: tuple[Repair, ...]
    # It is back as the old text had it, and going further would lose what an earlier edit merged in.
    is_settled: bool = False


@dataclass(frozen=True)
class _Outcome:
    edit: Edit
    judged: list[_Judged]
    skipped: tuple[str, ...]
    outside: list[Outside]
    coverage: Coverage

    def repairs(self, ids: Collection[str] | None, *, again: bool) -> list[Repair]:
        flagged = [one for one in self.judged if (one.result.status.blocks if ids is None else one.result.id in ids)]
        repairs = [repair for one in flagged if not (again and one.is_settled) for repair in one.repairs]
        blocking = [one for one in self.outside if one.finding.blocks and ids is None]
        return repairs + [Repair(one.before, one.after) for one in blocking if one.before or one.after]


@dataclass(frozen=True)
class _Check:
    old_text: str
    claims: Sequence[Claim] | None
    syntax: Syntax
    reader: Reader
    skip_unchanged: bool
    unpinned_blocks: bool

    def run(self, new_text: str) -> _Outcome:
        edit = Edit(parse(self.old_text, self.syntax), parse(new_text, self.syntax), self.reader)
        judged, skipped = [], []
        pinned: set[Sentence] = set()
        for claim, placements in self._placed(edit):
            framed = [(placement, reframings(claim, placement, edit)) for placement in placements]
            pinned.update(sentence for placement in placements for sentence in placement.before + placement.after)
            if self.skip_unchanged and all(
                one.is_untouched and not one.is_verbatim and not found for one, found in framed
            ):
                skipped.append(claim.id)
                continue
            copies = [_judge(claim, placement, found, edit) for placement, found in framed]
            worst_copy = max(copies, key=lambda one: (not one.result.inherited and _rank(one), _rank(one)))
            judged.append(replace(worst_copy, repairs=tuple(repair for copy in copies for repair in copy.repairs)))
        outside = [self._weighed(one) for one in unpinned_changes(edit, pinned)]
        return _Outcome(edit, judged, tuple(skipped), outside, _coverage(edit, pinned))

    def salvage(self, outcome: _Outcome, ids: Collection[str] | None) -> str:
        """Repairs and checks again, since putting one passage back can change how the next one reads."""
        for attempt in range(_SALVAGE_ROUNDS):
            repairs = outcome.repairs(ids, again=attempt > 0)
            if not repairs:
                break
            text = repaired(outcome.edit, repairs, whole_blocks=attempt >= _SALVAGE_ROUNDS // 2)
            outcome = outcome if text == outcome.edit.new.text else self.run(text)
        return outcome.edit.new.text

    def _placed(self, edit: Edit) -> list[tuple[Claim, list[Placement]]]:
        if self.claims is not None:
            return [(claim, edit.place(claim)) for claim in self.claims if claim.status is not Status.RETIRED]
        statements = [
            one for one in edit.old.sentences if one.block.kind != "heading" or len(one.words) >= _STATEMENT_WORDS
        ]
        return [
            (
                Claim(f"S{number}", Status.ASSERTED, sentence.text),
                [edit.follow(whole_passage(edit.old, [sentence]), [sentence])],
            )
            for number, sentence in enumerate(statements or edit.old.sentences, 1)
        ]

    def _weighed(self, outside: Outside) -> Outside:
        blocks = self.unpinned_blocks or (self.claims is None and outside.finding.kind == "new-assertion")
        return replace(outside, finding=replace(outside.finding, blocks=blocks))


def _rank(judged: _Judged) -> int:
    return list(Verdict).index(judged.result.verdict)


def _judge(claim: Claim, placement: Placement, framing: list[Reframing], edit: Edit) -> _Judged:
    ruling = judge_wording(placement, edit)
    if claim.status is Status.DISPUTED and ruling.verdict is not Verdict.PASS:
        ruling = Ruling(
            Verdict.REVIEW, (*ruling.changes, Change("disputed", note="a disputed claim must stay contested"))
        )
    repairs = [Repair(tuple(edit.alignment.partners([one.sentence])), (one.sentence,), one.restores) for one in framing]
    if ruling != HOLDS and placement.approved.sentences:
        repairs.append(Repair(placement.before, placement.after, _wording_to_restore(placement)))
    shown = sorted({*placement.after, *(one.sentence for one in framing)}, key=lambda sentence: sentence.index)
    result = ClaimResult(
        claim.id,
        claim.status,
        worst([ruling.verdict, *(Verdict.REVIEW for _ in framing)]),
        placement.approved.text,
        join(shown),
        edit.location(placement.before, placement.after if ruling != HOLDS or not framing else [framing[0].sentence]),
        (*ruling.changes, *(one.change for one in framing)),
        inherited=ruling != HOLDS and not framing and _was_there(placement, edit),
        reworded=_reworded(claim, placement, framing, edit),
    )
    return _Judged(result, tuple(repairs), result.inherited and placement.held_more)


def _wording_to_restore(placement: Placement) -> Passage | None:
    """None for the old text's own sentences: they are the approved ones, or hold more that would be lost with them."""
    return (
        None if placement.was_verbatim or (placement.held_more and not placement.is_untouched) else placement.approved
    )


def _was_there(placement: Placement, edit: Edit) -> bool:
    """Whether the old text had drifted already, and this edit at most reworded the drift."""
    if placement.is_untouched:
        return True
    if placement.was_verbatim or not placement.before:
        return False
    earlier = Placement(placement.approved, placement.before, placement.before)
    this_edit = replace(placement, approved=whole_passage(edit.old, placement.before))
    return (
        judge_wording(this_edit, edit) == HOLDS
        and judge_wording(earlier, Edit(edit.old, edit.old, edit.reader)) != HOLDS
    )


def _reworded(claim: Claim, placement: Placement, framing: list[Reframing], edit: Edit) -> Claim | None:
    if not placement.after:
        return None
    # Neighbours that were approved earlier stay so while they stand.
    earlier = approved_context(claim, edit.new.syntax)
    accepted = [copy for one in earlier for copy in edit.new.copies(one)[:1]] + [one.sentence for one in framing]
    if placement.is_verbatim:
        return pinned_at(claim, replace(placement.approved, document=edit.new, sentences=placement.after), accepted)
    return pinned_at(
        replace(claim, span=source_of(edit.new, placement.after)), whole_passage(edit.new, placement.after), accepted
    )


def _coverage(edit: Edit, pinned: set[Sentence]) -> Coverage:
    prose = [sentence for sentence in edit.new.sentences if sentence.block.kind != "heading"]
    held = [sentence for sentence in prose if sentence in pinned]
    return Coverage(
        len(held), len(prose), *(sum(len(sentence.text.split()) for sentence in part) for part in (held, prose))
    )
