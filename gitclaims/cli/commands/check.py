from dataclasses import replace

import click

from gitclaims.cli.options import finish, format_option, profile_option
from gitclaims.cli.reporting import CI_FORMATS, report
from gitclaims.core.judgement import Judgement
from gitclaims.git import Repo
from gitclaims.models.parallel import progress
from gitclaims.report.style import safe
from gitclaims.workflow.check import commit_gate, merge_gate, unjudged
from gitclaims.workflow.gate import Gate


@click.command("check")
@click.option("--worktree", is_flag=True, help="Judge the files on disk, staged or not.")
@click.option("--base", metavar="REV", help="Judge what merging this branch would do to REV, by REV's policy.")
@click.option("--strict", is_flag=True, help="Also count what the base already had, in every tracked document.")
@click.option("--judge", is_flag=True, help="Also put each reworded claim's preservation test to the judge model.")
@profile_option
@format_option(*CI_FORMATS)
def command(worktree: bool, base: str | None, strict: bool, judge: bool, profile: str | None, output: str) -> None:
    """Judge what is staged against the approved claims. Changes nothing.

    With no change to judge, it shows how every tracked document stands.
    """
    repo = Repo.discover()
    gate = commit_gate(repo, worktree=worktree) if base is None else merge_gate(repo, base, worktree=worktree)
    gate = replace(gate, strict=strict, everything=base is None and not gate.changed)
    with progress("Checking documents", len(gate.pairs)) as advance:
        judgement = gate.judge(advance)
    if judge or profile:
        judgement = _judged_again(judgement, gate, profile)
    report(judgement, output, base, "" if judgement.documents else "no tracked document changed")
    if not worktree and output == "text" and (unseen := unjudged(gate, staged_too=base is not None)):
        names = ", ".join(unseen[:3]) + (" and more" if len(unseen) > 3 else "")
        click.echo(safe(f"Not judged: edits on disk to {names}. Add --worktree for those."), err=True)
    finish(judgement.verdict)


def _judged_again(judgement: Judgement, gate: Gate, profile: str | None) -> Judgement:
    from gitclaims.models.client import connect
    from gitclaims.models.judge import ServerJudge
    from gitclaims.workflow.second_opinion import with_second_opinion

    client = connect(gate.old.config, profile, gate.old.repo.root)
    client.model("judge")  # Says how to name one, if there is none.
    return with_second_opinion(judgement, ServerJudge(client))
