"""Reads Markdown. markdown-it knows lines only, so each piece of text is found again in the source."""

import re
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.footnote import footnote_plugin

from gitclaims.core.prose.dialects import HIDDEN, to_commonmark
from gitclaims.core.prose.document import BlockKind, Protected, line_starts
from gitclaims.core.prose.draft import Draft

_LINK_END = re.compile(r"\](?:\((?:[^()]|\([^()]*\))*\)|\[[^\[\]]*\])?|>")
_CONTAINER_MARKS = re.compile(rf"(?:[ \t>{HIDDEN}]+|(?:[-*+]|\d{{1,9}}[.)])(?=\s)|\[\^[^\]\s]+\]:)*(?:#+\s)?")
# MyST writes a role in braces before its code span.
_ROLE = re.compile(r"\{[\w:-]+\}$")
_CITATION = re.compile(r"( ?\[-?@[^\]]*\]?|(?:^| |(?<=[.,;]))\[\d{1,3}(?:[,–-] ?\d{1,3})*\])")


@cache
def _parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"html": False, "maxNesting": 100}).enable(["table", "strikethrough"])
    return parser.disable("text_join").use(footnote_plugin, inline=False, move_to_end=False, always_match_refs=True)


def read_markdown(source: str) -> tuple[list[Draft], list[Protected]]:
    reduced = to_commonmark(source)
    reader = _Reader(reduced.masked, reduced.titles)
    for token in _parser().parse("\n".join(reduced.lines)):
        reader.take(token)
    return reader.drafts, reduced.protected + reader.protected


class _Reader:
    def __init__(self, source: str, titles: set[int]) -> None:
        self.drafts: list[Draft] = []
        self.protected: list[Protected] = []
        self._source = source
        self._titles = titles
        self._starts = [*line_starts(source), len(source)]
        self._open: list[Token] = []
        # What introduces each open list, table or quotation.
        self._leads: list[Draft | None] = []
        self._cells = 0
        self._position = self._limit = 0
        self._in_citation = False

    def take(self, token: Token) -> None:
        is_container = token.tag in ("ul", "ol", "table", "blockquote")
        if token.nesting > 0:
            if is_container:
                self._leads.append(self._lead_of_container())
            self._open.append(token)
            if token.tag == "tr":
                self._begin(token, "row")
        elif token.nesting < 0:
            self._open.pop()
            if is_container:
                self._leads.pop()
            elif token.tag == "thead":
                self._leads[-1] = self.drafts[-1]
        elif token.type == "inline":
            self._take_inline(token)
        elif token.type in ("fence", "code_block") and token.map:
            self.protected.append(Protected("code", *(self._starts[line] for line in token.map)))

    def _lead_of_container(self) -> Draft | None:
        previous = self.drafts[-1] if self.drafts else None
        nested = any(token.tag == "li" for token in self._open)
        if previous and (nested or (previous.kind == "paragraph" and previous.introduces())):
            return previous
        return self._leads[-1] if self._leads else None

    def _begin(self, token: Token, kind: BlockKind) -> Draft:
        first, last = token.map or (0, 0)
        self._limit = self._starts[min(last, len(self._starts) - 1)]
        marks = _CONTAINER_MARKS.match(self._source, self._starts[first])
        self._position = marks.end() if marks else self._starts[first]
        self._cells, self._in_citation = 0, False
        self.drafts.append(Draft(kind, lead=self._leads[-1] if self._leads else None))
        return self.drafts[-1]

    def _take_inline(self, token: Token) -> None:
        parent = self._open[-1]
        note = next((opened for opened in self._open if opened.type == "footnote_reference_open"), None)
        if parent.tag in ("td", "th"):
            if self._cells:
                self.drafts[-1].separate(":" if self._cells == 1 else ";")
            self._cells += 1
        elif parent.type == "heading_open" and (parent.map or [0])[0] not in self._titles:
            self._begin(parent, "heading").level = int(parent.tag[1])
        elif note:
            self._begin(parent, "footnote").label = note.meta["label"]
        else:
            self._begin(parent, "item" if any(opened.tag == "li" for opened in self._open) else "paragraph")
        self._read(token.children or [], self.drafts[-1])

    def _read(self, tokens: list[Token], draft: Draft) -> None:
        opened: list[tuple[int, Token]] = []
        for token, following in zip(tokens, tokens[1:] + tokens[:1], strict=True):
            if token.nesting > 0:
                mark = {"link_open": "<" if token.markup == "autolink" else "["}.get(token.type, token.markup)
                opened.append((self._skip(mark), token))
            elif token.nesting < 0:
                self._close(*opened.pop(), draft)
            elif any(opener.tag == "s" for _, opener in opened):
                self._copy(token.content, Draft("paragraph"))
            elif following.type == "code_inline" and (role := _ROLE.search(token.content)):
                self._read_text(token.content[: role.start()], draft)
                draft.markup.append((self._skip(role[0]), self._source.find("`", self._position + 1) + 1))
                following.content = re.sub(r"\s*<[^<>]*>$", "", following.content)
            else:
                self._read_leaf(token, draft)

    def _close(self, start: int, opener: Token, draft: Draft) -> None:
        if opener.type != "link_open":
            self._skip(opener.markup)
        else:
            self._skip_link_end()
            draft.citations.append((start, self._position, str(opener.attrs["href"])))
        draft.markup.append((start, self._position))

    def _read_leaf(self, token: Token, draft: Draft) -> None:
        if token.type == "text":
            self._read_text(token.content, draft)
        elif token.type == "text_special":
            start = self._skip(token.markup)
            draft.add(token.content, start)
            draft.markup.append((start, self._position))
        elif token.type == "code_inline":
            start, first = self._skip(token.markup), len(draft.characters)
            self._copy(token.content, draft)
            self._skip(token.markup)
            draft.markup.append((start, self._position))
            draft.literals.append((first, len(draft.characters)))
        elif token.type == "footnote_ref":
            label = token.meta["label"]
            draft.citations.append((self._skip(f"[^{label}]"), self._position, f"^{label}"))
        elif token.type == "image":
            self._skip("![")
            self._skip_link_end()
        else:
            draft.end_word()

    def _read_text(self, text: str, draft: Draft) -> None:
        pieces = _CITATION.split(text)
        if self._in_citation:
            # A citation that was wrapped over a line end.
            rest, bracket, text = text.partition("]")
            pieces = ["", rest + bracket, *_CITATION.split(text)]
        for number, piece in enumerate(pieces):
            if number % 2 == 0:
                self._copy(piece, draft)
            elif piece:
                draft.trim()
                draft.citations.append((self._skip(piece.strip()), self._position, piece.strip(" []")))
                self._in_citation = not piece.endswith("]")

    def _copy(self, text: str, draft: Draft) -> None:
        for word in re.findall(r"\s+|\S+", text):
            if word.isspace():
                draft.end_word()
            elif self._source.startswith(word, self._next(word[0])):
                draft.add(word, self._skip(word))
            else:
                # Hidden characters or an escape stand inside the word.
                for character in word:
                    draft.add(character, self._skip(character))

    def _next(self, text: str) -> int:
        found = self._source.find(text, self._position, self._limit)
        return found if found >= 0 else self._position

    def _skip(self, text: str) -> int:
        """Moves past the next occurrence of `text`, and says where it starts."""
        start = self._next(text)
        if self._source.startswith(text, start):
            self._position = start + len(text)
        return start

    def _skip_link_end(self) -> None:
        if found := _LINK_END.search(self._source, self._position, self._limit):
            self._position = found.end()
