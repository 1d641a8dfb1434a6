"""Two wordings in two columns, with the words that differ in colour."""

from collections.abc import Sequence

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from gitclaims.core.findings import Change
from gitclaims.core.worddiff import word_diff
from gitclaims.report.style import Screen, safe
from gitclaims.report.terminal import show_wordings

_NARROWEST, _WIDEST = 60, 140


def show_side_by_side(old: str, new: str, changes: Sequence[Change], screen: Screen, names: tuple[str, str]) -> None:
    """In a pipe or a narrow terminal, one stands above the other."""
    if not (screen.width and screen.width >= _NARROWEST and (old or new)):
        show_wordings(old, new, changes, screen, names)
        return
    table = Table(box=box.SQUARE, width=min(screen.width, _WIDEST), border_style="dim", header_style="dim")
    pieces, sides = word_diff(safe(old), safe(new)), []
    for name, own, colour in zip(names, ("lost", "added"), ("bold red", "bold green"), strict=True):
        table.add_column(name, ratio=1, overflow="fold")
        side = Text.assemble(*((text, colour if op == own else "") for op, text in pieces if op in ("same", own)))
        sides.append(side or Text("(nothing)", "dim"))
    table.add_row(*sides)
    Console(file=screen.stream, width=screen.width, color_system="standard" if screen.colour else None).print(table)
    show_wordings("", "", changes, screen)
