"""Two wordings, word by word."""

import re
from difflib import SequenceMatcher
from typing import Literal

Operation = Literal["same", "lost", "added"]
_PIECES = re.compile(r"\w+(?:['.,]\w+)*|\s+|.", re.DOTALL)


def word_diff(old: str, new: str) -> list[tuple[Operation, str]]:
    """The "same" and "lost" pieces join to `old`, and the "same" and "added" ones to `new`."""
    before, after = _PIECES.findall(old), _PIECES.findall(new)
    pieces: list[tuple[Operation, str]] = []
    lost = added = ""
    for tag, start, end, new_start, new_end in SequenceMatcher(
        str.isspace, before, after, autojunk=False
    ).get_opcodes():
        left, right = "".join(before[start:end]), "".join(after[new_start:new_end])
        # A space between two changed words belongs to the change.
        if tag != "equal" or (left.isspace() and lost and added):
            lost, added = lost + left, added + right
        else:
            pieces += [("lost", lost), ("added", added), ("same", left)]
            lost = added = ""
    pieces += [("lost", lost), ("added", added)]
    return [piece for piece in pieces if piece[1]]
