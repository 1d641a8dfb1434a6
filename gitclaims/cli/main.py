"""The `gitclaims` command: finds subcommands without importing them all, and handles every error."""

import importlib
import os
import pkgutil
import sys
import traceback

import click

from gitclaims.cli import commands
from gitclaims.errors import GitclaimsError
from gitclaims.report.style import safe

COULD_NOT_CHECK = 2
INTERRUPTED = 130


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(module.name for module in pkgutil.iter_modules(commands.__path__))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = importlib.import_module(f"{commands.__name__}.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> object:
        # Left to Click, each of these would exit with 1, which here means that a claim changed.
        try:
            return super().invoke(ctx)
        except (click.exceptions.Exit, click.UsageError):
            raise
        except (KeyboardInterrupt, click.Abort):
            click.echo("gitclaims: interrupted", err=True)
            ctx.exit(INTERRUPTED)
        except BrokenPipeError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        except (GitclaimsError, click.ClickException, OSError) as error:
            click.echo("\n".join(map(safe, f"gitclaims: {error}".split("\n"))), err=True)
        except Exception:
            traceback.print_exc()
            click.echo("gitclaims: this is a bug, and nothing was checked. Please report the trace above.", err=True)
        raise click.exceptions.Exit(COULD_NOT_CHECK)


@click.group("gitclaims", cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="gitclaims")
def main() -> None:
    """Pin a document's claims in git. Wording may change freely; a claim changes only with a recorded approval.

    Exit codes: 0 pass, 1 fail, 2 could not check, 3 a person must review.
    """
