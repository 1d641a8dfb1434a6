from dataclasses import replace

import click

from gitclaims.cli.options import finish, format_option
from gitclaims.cli.reporting import CI_FORMATS, report
from gitclaims.git import Repo
from gitclaims.models.parallel import progress
from gitclaims.report.style import safe
from gitclaims.workflow.check import commit_gate, merge_gate, unstaged


@click.command("check")
@click.option("--worktree", is_flag=True, help="Judge the files on disk, staged or not.")
@click.option("--base", metavar="REV", help="Judge what merging this branch would do to REV, by REV's policy.")
@click.option("--strict", is_flag=True, help="Also count what the base already had, in every tracked document.")
@format_option(*CI_FORMATS)
def command(worktree: bool, base: str | None, strict: bool, output: str) -> None:
    """Judge what is staged against the approved claims. Changes nothing."""
    repo = Repo.discover()
    gate = commit_gate(repo, worktree=worktree) if base is None else merge_gate(repo, base, worktree=worktree)
    gate = replace(gate, strict=strict)
    with progress("Checking documents", len(gate.pairs)) as advance:
        judgement = gate.judge(advance)
    report(judgement, output, base, "" if judgement.documents else "no tracked document changed")
    if not worktree and output == "text" and (unseen := unstaged(gate)):
        names = ", ".join(unseen[:3]) + (" and more" if len(unseen) > 3 else "")
        click.echo(safe(f"Not judged: edits on disk to {names}. Add --worktree for those."), err=True)
    finish(judgement.verdict)
