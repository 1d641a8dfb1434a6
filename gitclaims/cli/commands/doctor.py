from dataclasses import asdict

import click

from gitclaims.cli.main import COULD_NOT_CHECK
from gitclaims.cli.options import echo_json, format_option, profile_option
from gitclaims.report.style import Screen, safe
from gitclaims.workflow.doctor import doctor, download_model

_COLOURS = {"ok": "green", "warning": "yellow", "problem": "red"}


@click.command("doctor")
@click.option("--download", is_flag=True, help="Only download and prepare the local model.")
@profile_option
@format_option()
def command(download: bool, profile: str | None, output: str) -> None:
    """Check git, the hooks, the ledgers, the local model and any server, and say how to mend each.

    A server gets one short question for each model. Exits with 2 if there is a problem; a warning is not one.
    """
    found = download_model() if download else doctor(profile)
    healthy = all(each.state != "problem" for each in found)
    if output == "json":
        echo_json({"ok": healthy, "checks": [asdict(each) for each in found]})
    else:
        screen = Screen()
        for each in found:
            state = screen.paint(f"{each.state:<8}", _COLOURS[each.state])
            screen.wrapped(f"{state} {each.name:<8} ", safe(each.detail))
            if each.remedy:
                screen.wrapped(" " * 18, safe(each.remedy))
    raise click.exceptions.Exit(0 if healthy else COULD_NOT_CHECK)
