"""Questions that are answered with one key."""

from collections.abc import Mapping

import click

from gitclaims.report.style import Screen

QUIT = "q"


def ask(screen: Screen, question: str, choices: Mapping[str, str]) -> str:
    """The key that was pressed, which is one of `choices` or QUIT."""
    offered = {**choices, QUIT: "quit"}
    menu = "  ".join(f"[{screen.paint(key, 'bold', 'cyan')}] {meaning}" for key, meaning in offered.items())
    screen.wrapped("", f"{question} {menu}".strip(), indent=2)
    while True:
        try:
            key = click.getchar().lower()
        except EOFError:
            return QUIT
        if key in offered:
            screen.line(screen.paint(f"> {offered[key]}", "dim"))
            return key
        if not key:
            return QUIT
