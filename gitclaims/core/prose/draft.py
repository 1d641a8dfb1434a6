"""What a syntax's reader hands over: a block's visible characters, each with its place in the source."""

import unicodedata
from dataclasses import dataclass, field

from gitclaims.core.prose.document import BlockKind

_TYPOGRAPHY = str.maketrans("‘’ʼ“”„‐‑", "'''\"\"\"--")
_INVISIBLE = frozenset("\u00ad\u200b\u200c\u200d\u2060\ufeff\ufe0f")


@dataclass(eq=False)
class Draft:
    kind: BlockKind
    level: int = 0
    label: str = ""
    lead: "Draft | None" = None
    characters: list[str] = field(default_factory=list)
    offsets: list[int] = field(default_factory=list)
    # Source ranges of inline markup, from opening to closing mark. No cut may leave half of one.
    markup: list[tuple[int, int]] = field(default_factory=list)
    # Ranges of `characters` that are code, where a full stop ends nothing.
    literals: list[tuple[int, int]] = field(default_factory=list)
    # (start, end, key) in the source.
    citations: list[tuple[int, int, str]] = field(default_factory=list)

    def add(self, text: str, offset: int) -> None:
        """Appends text that stands at `offset`, with typographic variants folded."""
        for position, character in enumerate(text.translate(_TYPOGRAPHY), offset):
            if character.isspace():
                if self.characters and self.characters[-1] != " ":
                    self._append(" ", position)
            elif character.isascii() or not (character in _INVISIBLE or self._composes(character)):
                self._append(unicodedata.normalize("NFC", character)[0], position)

    def end_word(self) -> None:
        if self.offsets:
            self.add(" ", self.offsets[-1])

    def trim(self) -> None:
        if self.characters[-1:] == [" "]:
            del self.characters[-1], self.offsets[-1]

    def separate(self, mark: str) -> None:
        """Stands in for a table's cell border."""
        self.trim()
        if self.offsets:
            self._append(mark, self.offsets[-1])
            self.end_word()

    def introduces(self) -> bool:
        """Whether the block leads into the next one instead of ending a sentence."""
        self.trim()
        return self.kind != "heading" and "".join(self.characters[-3:]).rstrip("\"')")[-1:] not in ".!?"

    def _append(self, character: str, position: int) -> None:
        self.characters.append(character)
        self.offsets.append(position)

    def _composes(self, character: str) -> bool:
        joined = unicodedata.normalize("NFC", "".join(self.characters[-1:]) + character)
        if len(joined) != 1 or not self.characters:
            return False
        self.characters[-1] = joined
        return True
