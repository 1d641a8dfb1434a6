import click

from gitclaims import hook


@click.command("hook", hidden=True, context_settings={"ignore_unknown_options": True})
@click.argument("name", type=click.Choice(["pre-commit", "pre-merge-commit", "pre-push"]))
@click.argument("arguments", nargs=-1)
def command(name: str, arguments: tuple[str, ...]) -> None:
    """Run as one of git's hooks."""
    raise click.exceptions.Exit(hook.run(name, list(arguments)))
