"""`gitclaims propose`."""

import sys
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

import click

from gitclaims.cli.deciding import client_for
from gitclaims.cli.options import document_argument, echo_json, finish, format_option, profile_option
from gitclaims.core.candidate.records import SIDE_LOADED
from gitclaims.core.direction import Direction
from gitclaims.core.findings import Verdict
from gitclaims.core.state import Part
from gitclaims.errors import GitclaimsError
from gitclaims.git import Repo
from gitclaims.models.editor import ServerEditor
from gitclaims.models.judge import judge_of
from gitclaims.report.candidate import show_decision, show_verification, verification_data
from gitclaims.report.style import Screen, safe, shell_word
from gitclaims.workflow.passes import Run, run_passes
from gitclaims.workflow.propose import Proposed, begin, generate, side_load
from gitclaims.workflow.worktree import document_named

_SHORT_NAMES = {"ledger": Part.CLAIM_LEDGER, "claims": Part.CLAIM_LEDGER, "spec": Part.PRESENTATION_SPEC}


def _part(ctx: click.Context, param: click.Parameter, typed: str) -> Part:
    name = typed.lower().replace("-", "_")
    if name not in (*Part, *_SHORT_NAMES):
        raise click.BadParameter(f"choose from {', '.join(Part)}")
    return _SHORT_NAMES.get(name) or Part(name)


@click.command("propose")
@document_argument
@click.option("--intent", metavar="TEXT", default="", help="What the edit is for. Only --passes can do without it.")
@click.option("--part", default="text", callback=_part, metavar="PART", help=f"One of: {', '.join(Part)}.")
@click.option("--from", "file", type=click.Path(path_type=Path), help="The complete new part. Else a model writes it.")
@click.option(
    "--section", "--target", "target", default="", help="Change only this heading's section, or these claims."
)
@click.option("--rationale", metavar="TEXT", default="", help="Why the edit is needed.")
@click.option("--constraint", "constraints", metavar="TEXT", multiple=True, help="What it must respect; repeatable.")
@click.option("--expect", "expected_improvement", metavar="TEXT", default="", help="The expected improvement.")
@click.option("--at-risk", "claims_at_risk", metavar="CLAIM", multiple=True, help="A claim at risk; repeatable.")
@click.option("--salvage", is_flag=True, help="With --from: put drifted passages back, and keep the rest.")
@click.option("--candidates", "count", type=click.IntRange(1), default=1, metavar="N", help="Write N, and rank them.")
@click.option("--passes", type=click.IntRange(1), metavar="N", help="Up to N rounds, each with its own direction.")
@click.option("--retries", type=click.IntRange(0), default=2, show_default=True, help="Retries before salvage.")
@profile_option
@format_option()
def command(
    document: str,
    file: Path | None,
    salvage: bool,
    count: int,
    passes: int | None,
    retries: int,
    profile: str | None,
    output: str,
    **stated: Any,
) -> None:
    """Make a new version of one part of DOC's state, as the branch claims/ID, and verify it.

    It starts from HEAD, and leaves the work tree and the index alone. The exit code is the verdict's.
    """
    direction = Direction(**stated)
    if not (direction.intent.strip() or passes):
        raise click.UsageError("Say what the edit is for with --intent.")
    if (file and (passes or count > 1)) or (passes and direction.part is not Part.TEXT):
        raise click.UsageError("--candidates and --passes need a model, not --from; and --passes edits the text.")
    repo = Repo.discover()
    client = client_for(repo, profile)
    if not (file or client.has("editor")):
        remedy = "Pass the new version with --from FILE, or set OPENAI_BASE_URL and GITCLAIMS_MODEL."
        raise GitclaimsError("no model is set up to write the candidate", remedy=remedy)
    editor, name, run = ServerEditor(client), document_named(repo, document), None
    if not direction.intent.strip():
        direction = replace(direction, intent="Improve the text by its rubric")
    drafter = begin(repo, name, direction, SIDE_LOADED if file else editor.name, judge_of(client))
    if file:
        proposed = [side_load(drafter, file, salvage=salvage)]
    elif passes:
        run = run_passes(drafter, editor, passes, count, retries)
        proposed = [run.proposed] if run.proposed else []
    else:
        proposed = generate(drafter, editor, count, retries)
    verdict = (
        proposed[0].verified.verification.verdict if proposed else Verdict.FAIL if run and run.rounds else Verdict.PASS
    )
    if output == "json":
        echo_json(_data(proposed, run, verdict))
    else:
        _show(proposed, run, Screen())
    if (usage := client.meter.total).calls or usage.cached:
        Screen(sys.stderr).line(str(usage))
    finish(verdict)


def _data(proposed: list[Proposed], run: Run | None, verdict: Verdict) -> dict[str, object]:
    ranked = [
        verification_data(each.verified.proposal, each.verified.verification)
        | {"branch": each.branch, "commit": each.commit, "report": each.verified.folder.verification}
        for each in proposed
    ]
    best = ranked[0] if ranked else {"id": None, "branch": None, "verdict": verdict}
    brief = [{key: each[key] for key in ("id", "branch", "verdict")} for each in ranked]
    rounds = {"rounds": [asdict(past) for past in run.rounds], "stopped": run.stopped} if run else {}
    return {**best, "candidates": brief, **rounds}


def _show(proposed: list[Proposed], run: Run | None, screen: Screen) -> None:
    if run:
        for number, past in enumerate(run.rounds, 1):
            result = "kept" if past.accepted else f"rejected ({past.reason})"
            screen.wrapped(f"round {number}: ", safe(f"{past.direction.intent}: {result}"))
        screen.line(f"Stopped: {run.stopped}.{'' if proposed else ' There is no candidate.'}")
    for position, each in enumerate(proposed, 1):
        verified = each.verified
        rank = f"{position} of {len(proposed)}: " if len(proposed) > 1 else ""
        screen.line(("\n" if position > 1 else "") + screen.paint(f"{rank}{each.branch}", "bold"))
        show_verification(verified.proposal, verified.verification, screen)
        screen.line(safe(f"report: git show {shell_word(f'{each.branch}:{verified.folder.verification}')}"))
        show_decision(verified.proposal.id, verified.verification, screen)
