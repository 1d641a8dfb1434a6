"""`propose --passes`: rounds of editing, each on the last text that passed, until there is a reason to stop."""

from dataclasses import dataclass, replace

from gitclaims.core.candidate.records import Stop
from gitclaims.core.findings import Verdict
from gitclaims.core.roles import Editor, Judge, NextStep, Round
from gitclaims.core.state import State
from gitclaims.store.tree import Tree
from gitclaims.workflow import landing
from gitclaims.workflow.drafts import Drafter, rank
from gitclaims.workflow.propose import Proposed, publish
from gitclaims.workflow.verification import verify_trees

_REJECTIONS_IN_A_ROW = 3


@dataclass(frozen=True)
class Run:
    rounds: tuple[Round, ...]
    stopped: Stop
    # One candidate with a commit for each round that passed. None if no round did.
    proposed: Proposed | None


def is_stuck(rounds: list[Round]) -> bool:
    return len(rounds) >= _REJECTIONS_IN_A_ROW and not any(past.accepted for past in rounds[-_REJECTIONS_IN_A_ROW:])


def next_step(state: State, intent: str, rounds: list[Round], editor: Editor, judge: Judge | None) -> NextStep | Stop:
    """The judge, where there is one, has the say on the stop condition: an editor would be grading itself."""
    condition = state.ledger.rubric.stop_condition if state.ledger.rubric else ""
    if condition and judge and judge.meets(condition, state.text).yes:
        return Stop.CONDITION
    step = editor.next_step(state, intent, rounds)
    if condition and not judge and step.stop_condition_met:
        return Stop.CONDITION
    return Stop.POLISH if step.polish_only else step


def run_passes(first: Drafter, editor: Editor, passes: int, count: int, retries: int) -> Run:
    repo, proposal, wish = first.base.repo, first.proposal, first.proposal.direction
    tip, stopped = first.base, Stop.LIMIT
    rounds: list[Round] = []
    for number in range(passes):
        step = next_step(tip.state(proposal.document), wish.intent, rounds, editor, first.judge)
        if isinstance(step, Stop):
            stopped = step
            break
        direction = replace(step.direction, target=wish.target or step.direction.target, constraints=wish.constraints)
        drafter = Drafter(tip, replace(proposal, direction=direction), first.judge)
        drafts = (drafter.written_by(editor, retries, number * count + variant) for variant in range(count))
        best = min(filter(None, drafts), key=rank, default=None)
        if best and best.verification.verdict is Verdict.PASS:
            rounds.append(Round(direction, True))
            text = landing.message(direction.intent, direction.rationale)
            tip = Tree(repo, landing.commit(repo, best.new.oid, [tip.oid], text))
        else:
            rounds.append(Round(direction, False, "; ".join(best.verification.problems) if best else "no change"))
            if is_stuck(rounds):
                stopped = Stop.REJECTIONS
                break
    if tip is first.base:
        return Run(tuple(rounds), stopped, None)
    # Small shifts in voice add up, so the whole is verified against where it started.
    whole = verify_trees(first.base, tip, replace(proposal, rounds=tuple(rounds), stopped=stopped), first.judge)
    return Run(tuple(rounds), stopped, publish(whole, [tip.oid]))
