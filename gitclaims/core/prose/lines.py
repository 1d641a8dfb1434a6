"""Reads plain text and reStructuredText, line by line.

docutils keeps no columns and drops directives that it does not know, so it cannot tie prose to its source.
"""

import re
from typing import NamedTuple

from gitclaims.core.prose.document import LINE_END, BlockKind, Protected, line_starts
from gitclaims.core.prose.draft import Draft
from gitclaims.core.prose.words import word_set

_BULLET = re.compile(r"(?:[-*+•]|(?:\d{1,3}|#|[a-z])[.)]|\(\w{1,3}\))\s+")
_RULE = re.compile(r"([=\-~^\"'`#*+_.:])\1{2,}$")
_TABLE_BORDER = re.compile(r"\+[-=+]+\+$|=+(?: +=+)+$")
_DIRECTIVE = re.compile(r"\.\. +([\w:-]+):: *")
_FOOTNOTE = re.compile(r"\.\. +\[([^\]]+)\] *")
_OPTION = re.compile(r":[\w -]+:(?: |$)")
_CODE_DIRECTIVES = word_set("""
    code code-block sourcecode literalinclude math raw doctest testcode highlight graphviz toctree image include
    """)
_INLINE = re.compile(
    r"""``(?P<literal>.+?)``
      | [ ]?\[(?P<note>[\w\#*-]+)\]_
      | :(?:del|strike|strikethrough):`[^`]+`
      | (?::[\w:-]+:)?`(?P<label>[^`<]+?)(?:\s*<(?P<target>[^`>]+)>)?`_{0,2}
      | (?<![\w*])(?P<stars>\*\*?)(?P<stressed>[^\s*](?:[^*]*?[^\s*])??)(?P=stars)(?![\w*])
      | \\(?P<escaped>.) | (?<=[a-z\d])__?(?!\w) | (?<=:):$ | (?<=\s)::$""",
    re.VERBOSE | re.DOTALL,
)


class _Line(NamedTuple):
    text: str
    start: int
    indent: int

    @property
    def end(self) -> int:
        return self.start + len(self.text)


def read_lines(source: str, *, rst: bool) -> tuple[list[Draft], list[Protected]]:
    reader = _Reader(source, rst)
    reader.read()
    return reader.drafts, reader.protected


class _Reader:
    def __init__(self, source: str, rst: bool) -> None:
        self.drafts: list[Draft] = []
        self.protected: list[Protected] = []
        self._source, self._rst = source, rst
        self._lines: list[_Line] = []
        for start, line in zip(line_starts(source), LINE_END.split(source), strict=True):
            margin = len(line) - len(line.lstrip(" \t\ufeff" if rst else " \t\ufeff>"))
            self._lines.append(
                _Line(line[margin:].rstrip(), start + margin, len(line[:margin].strip("\ufeff").expandtabs()))
            )
        self._at = 0
        self._underlines: list[str] = []
        # The blocks that may introduce the next one, each with its indentation.
        self._leads: list[tuple[int, Draft]] = []

    def read(self) -> None:
        while self._at < len(self._lines):
            line = self._lines[self._at]
            if _TABLE_BORDER.match(line.text):
                self._table()
            elif not line.text or _RULE.match(line.text):
                self._at += 1
            elif self._rst and (line.text == ".." or line.text.startswith(".. ")):
                self._explicit_markup(line)
            elif _RULE.match(self._peek(1).text) and self._peek(1).indent <= line.indent:
                self._heading(line)
            elif bullet := _BULLET.match(line.text):
                self._paragraph("item", bullet.end())
            else:
                self._paragraph("paragraph")

    def _peek(self, ahead: int = 0) -> _Line:
        return self._lines[self._at + ahead] if self._at + ahead < len(self._lines) else _Line("", len(self._source), 0)

    def _heading(self, line: _Line) -> None:
        underline = self._peek(1).text[0]
        if underline not in self._underlines:
            self._underlines.append(underline)
        self.drafts.append(Draft("heading", self._underlines.index(underline) + 1))
        self._inline(line.start, line.end)
        self._leads.clear()
        self._at += 2

    def _paragraph(self, kind: BlockKind, skip: int = 0, label: str = "") -> None:
        first = last = self._peek()
        in_list = kind == "item" or any(draft.kind == "item" for _, draft in self._leads)
        self._at += 1
        while (line := self._peek()).text and not _RULE.match(line.text):
            if _BULLET.match(line.text) and (in_list or last.text.endswith(":") or line.text[0] in "*•"):
                break
            if self._rst and line.text.startswith(".. "):
                break
            last = line
            self._at += 1
        self.drafts.append(Draft(kind, label=label, lead=self._lead(first.indent, kind == "item")))
        self._inline(first.start + skip, last.end)
        if kind == "item" or self.drafts[-1].introduces():
            self._leads.append((first.indent, self.drafts[-1]))
        if self._rst and last.text.endswith("::"):
            self._protect(last.end, first.indent + skip)

    def _lead(self, indent: int, listed: bool) -> Draft | None:
        self._leads = [
            (depth, draft)
            for depth, draft in self._leads
            if depth < indent or (depth == indent and listed and draft.kind == "paragraph")
        ]
        return self._leads[-1][1] if self._leads else None

    def _explicit_markup(self, line: _Line) -> None:
        directive = _DIRECTIVE.match(line.text)
        if note := _FOOTNOTE.match(line.text):
            self._paragraph("footnote", note.end(), note[1])
        elif not directive:
            self._at += 1
            self._skip_body(line.indent)
        elif directive[1] in _CODE_DIRECTIVES:
            self._at += 1
            self._protect(line.start, line.indent)
        elif line.text[directive.end() :] and not _OPTION.match(self._peek(1).text):
            self._paragraph("paragraph", directive.end())
        else:
            self.drafts.append(Draft("paragraph"))
            self._inline(line.start + directive.end(), line.end)
            self._at += 1
            while _OPTION.match(self._peek().text):
                self._at += 1

    def _protect(self, start: int, indent: int) -> None:
        end = self._skip_body(indent)
        if end > start:
            self.protected.append(Protected("code", start, end))

    def _skip_body(self, indent: int) -> int:
        """Moves past the lines indented under the last one, and says where they end."""
        end = self._lines[self._at - 1].end
        while self._at < len(self._lines) and (not (line := self._peek()).text or line.indent > indent):
            end = line.end if line.text else end
            self._at += 1
        return end

    def _table(self) -> None:
        lead, grid = self._lead(self._peek().indent, True), self._peek().text.startswith("+")
        rows: list[list[list[tuple[int, int]]]] = [[]]
        while (line := self._peek()).text:
            self._at += 1
            if not _TABLE_BORDER.match(line.text):
                found = re.finditer(r"[^|]+" if grid else r"\S+(?: \S+)*", line.text)
                rows[-1].append([(line.start + cell.start(), line.start + cell.end()) for cell in found])
            if not grid or _TABLE_BORDER.match(line.text):
                rows.append([])
        for number, row in enumerate(filter(None, rows)):
            self.drafts.append(Draft("row", lead=lead))
            for column in range(max(map(len, row))):
                self.drafts[-1].separate(":" if column == 1 else ";")
                for cells in row:
                    for start, end in cells[column : column + 1]:
                        self._inline(start, end)
                        self.drafts[-1].end_word()
            lead = lead if number else self.drafts[-1]

    def _inline(self, start: int, end: int) -> None:
        draft = self.drafts[-1]
        if not self._rst:
            quoted = re.sub(r"(?m)^[ \t>]+", lambda marks: " " * len(marks[0]), self._source[start:end])
            draft.add(quoted, start)
            return
        for found in _INLINE.finditer(self._source, start, end):
            draft.add(self._source[start : found.start()], start)
            start = found.end()
            first = len(draft.characters)
            for name in ("literal", "label", "stressed", "escaped"):
                if found[name]:
                    draft.add(found[name], found.start(name))
                    draft.markup.append(found.span())
            if found["literal"]:
                draft.literals.append((first, len(draft.characters)))
            if found["note"] or found["target"]:
                draft.citations.append((*found.span(), found["target"] or f"^{found['note']}"))
        draft.add(self._source[start:end], start)
