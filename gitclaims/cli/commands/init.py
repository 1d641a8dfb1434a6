import os

import click

from gitclaims.cli.options import echo_json, format_option
from gitclaims.git import Repo
from gitclaims.report.style import Screen, safe
from gitclaims.store.paths import CONFIG
from gitclaims.workflow.init import init


@click.command("init")
@click.option("--no-hooks", is_flag=True, help="Write only the config, where another tool runs the hooks.")
@format_option()
def command(no_hooks: bool, output: str) -> None:
    """Write the config and install the hooks. Run it once in each clone.

    Hooks that are already there keep running, before the gate.
    """
    repo = Repo.discover()
    done = init(repo, hooks=not no_hooks)
    hooks = [os.fspath(f.relative_to(repo.root) if f.is_relative_to(repo.root) else f) for f in done.hooks]
    if output == "json":
        echo_json({"config": CONFIG, "created": done.wrote_config, "hooks": hooks})
        return
    screen = Screen()
    screen.line(f"Wrote and staged {CONFIG}" if done.wrote_config else f"Kept {CONFIG}")
    for hook in hooks:
        screen.line(safe(f"Installed {hook}"))
    if done.wrote_config:
        screen.line("Next: gitclaims track DOC, read the ledger that it drafts, and commit.")
