"""Notes such as "[the rest is unchanged]", which stand where text was left out."""

import re

_LEFT_OUT = (
    r"\b(?:as (?:before|above|is|in the original)|unchanged|omitted|truncated|for brevity|no changes?"
    r"|(?:remains?|stays?) the same|continue[sd]?|(?:rest|remainder) of"
    r"|(?:remaining|later|other) (?:section|paragraph))"
)
# A note to the reader in place of text: in square brackets anywhere, or else on a line of its own.
_ELISION = re.compile(
    rf"\[[^\]\n]*{_LEFT_OUT}[^\]\n]*\](?![(\[])|\[(?:\.\.\.|…)\]"
    rf"|^[ *_]*(?:\(|<!--|\.\.\.|…)[^\n]*{_LEFT_OUT}[^\n]*$|^ *(?:\.\.\.|…) *$",
    re.I | re.M,
)


def elisions(new: str, old: str) -> list[str]:
    """Those that the old text did not have."""
    return [note for found in _ELISION.finditer(new) if (note := found.group().strip()) not in old]
