"""The editor in the loop: retries, salvage, ranking and passes."""

from dataclasses import replace

import pytest
from support.editing import STATUS_FILE, TIDIED, ScriptedEditor
from support.repos import DRIFT, PIN, STATUS, TEXT

from gitclaims.core.candidate.records import Stop
from gitclaims.core.direction import Direction
from gitclaims.core.roles import NextStep
from gitclaims.core.state import Part
from gitclaims.errors import GitclaimsError
from gitclaims.git import Repo
from gitclaims.workflow.passes import run_passes
from gitclaims.workflow.propose import begin, generate

DRIFTED = TIDIED.replace(PIN, DRIFT)
SHORTEN = Direction(Part.TEXT, "Shorten")
GO_ON = NextStep(SHORTEN)
RUBRIC = "rubric:\n  primary_goal: Concision\n  stop_condition: Nothing can go.\n"


def drafter(project, direction=SHORTEN):
    return begin(Repo(project.root), "a.md", direction, "scripted", None)


def text_of(project, proposed):
    return project.git("show", f"{proposed.branch}:a.md") + "\n"


@pytest.fixture
def with_rubric(pinned):
    pinned.write(STATUS_FILE, STATUS + RUBRIC)
    pinned.commit()
    return pinned


def test_a_retry_is_told_the_findings(pinned):
    editor = ScriptedEditor([DRIFTED, TIDIED])
    (proposed,) = generate(drafter(pinned), editor, count=1, retries=2)
    assert text_of(pinned, proposed) == TIDIED and not proposed.verified.proposal.salvaged
    assert editor.told[0] == () and "may → will" in editor.told[1][0]


def test_a_drift_that_persists_is_salvaged(pinned):
    (proposed,) = generate(drafter(pinned), ScriptedEditor([DRIFTED]), count=1, retries=1)
    assert text_of(pinned, proposed) == TIDIED
    assert proposed.verified.verification.verdict == "pass" and proposed.verified.proposal.salvaged


def test_only_passages_are_said_to_be_put_back(with_rubric):
    padded = TEXT.replace("the parcel", "the whole parcel").replace(PIN, DRIFT)
    (proposed,) = generate(drafter(with_rubric), ScriptedEditor([padded]), count=1, retries=0)
    (put_back,) = proposed.verified.proposal.salvaged
    assert "may → will" in put_back and proposed.verified.verification.verdict == "fail"


def test_with_nothing_to_salvage_the_candidate_fails(pinned):
    (proposed,) = generate(drafter(pinned), ScriptedEditor([TEXT.replace(PIN, DRIFT)]), count=1, retries=0)
    assert proposed.verified.verification.verdict == "fail"


def test_an_editor_that_changes_nothing_makes_no_branch(pinned):
    with pytest.raises(GitclaimsError, match="changed nothing"):
        generate(drafter(pinned), ScriptedEditor([TEXT]), count=2, retries=1)
    assert pinned.git("branch", "--list", "claims/*") == ""


def test_candidates_are_ranked_by_verdict_and_then_by_rubric(with_rubric):
    short = TEXT.replace("The desk", "Desk")
    shorter, drifted = short.replace("the parcel", "parcels"), TEXT.replace(PIN, "Refunds take ten days.")
    ranked = generate(drafter(with_rubric), ScriptedEditor([drifted, short, shorter, short]), count=4, retries=0)
    assert [text_of(with_rubric, proposed) for proposed in ranked] == [shorter, short, drifted]


def test_the_editor_can_never_approve(pinned):
    editor = ScriptedEditor(ledger=lambda old: replace(old, claims=(replace(old.claims[0], span=DRIFT),)))
    (proposed,) = generate(drafter(pinned, Direction(Part.CLAIM_LEDGER, "Firm up")), editor, count=1, retries=2)
    assert len(editor.told) == 1
    assert "approvals" not in pinned.git("ls-tree", "-r", "--name-only", proposed.branch)
    assert pinned.cli("accept", proposed.branch).code == 3


CUTS = [lambda text: text.replace("The desk", "Desk"), lambda text: text.replace("the parcel", "parcels")]


@pytest.mark.parametrize(
    ("texts", "steps", "passes", "stopped", "kept"),
    [
        (CUTS, [GO_ON], 2, Stop.LIMIT, [True, True]),
        (CUTS, [GO_ON, NextStep(SHORTEN, stop_condition_met=True)], 5, Stop.CONDITION, [True]),
        (CUTS, [GO_ON, NextStep(SHORTEN, polish_only=True)], 5, Stop.POLISH, [True]),
        ([CUTS[0], lambda text: text.replace(PIN, DRIFT)], [GO_ON], 9, Stop.REJECTIONS, [True, False, False, False]),
    ],
)
def test_passes_say_why_they_stopped(with_rubric, texts, steps, passes, stopped, kept):
    run = run_passes(drafter(with_rubric), ScriptedEditor(texts, steps), passes, count=1, retries=0)
    assert (run.stopped, [past.accepted for past in run.rounds]) == (stopped, kept)
    assert with_rubric.read("a.md") == TEXT
    with_rubric.ok("accept", run.proposed.branch)
    assert "Desk" in with_rubric.read("a.md") and PIN in with_rubric.read("a.md")
    assert f"Stopped: {stopped}" in with_rubric.read(run.proposed.verified.folder.verification)


def test_passes_that_keep_nothing_make_no_candidate(with_rubric):
    run = run_passes(drafter(with_rubric), ScriptedEditor([TEXT], [GO_ON]), 5, count=1, retries=0)
    assert (run.stopped, run.proposed) == (Stop.REJECTIONS, None)
