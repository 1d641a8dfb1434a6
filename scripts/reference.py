"""The command reference, made from the commands' own help."""

from collections.abc import Iterator

import click

from gitclaims.cli.main import main

INTRODUCTION = "# Commands\n\nMade by `python scripts/generate.py` from each command's `--help`.\n"


def sections(command: click.Command, name: str, parent: click.Context | None = None) -> Iterator[str]:
    context = click.Context(command, parent, name, terminal_width=100, **command.context_settings)
    level = "###" if parent and parent.parent else "##"
    yield f"{level} {context.command_path}\n\n```text\n{command.get_help(context)}\n```\n"
    if isinstance(command, click.Group):
        for child in command.list_commands(context):
            yield from sections(command.get_command(context, child), child, context)


def reference() -> str:
    return "\n".join([INTRODUCTION, *sections(main, "gitclaims")])
