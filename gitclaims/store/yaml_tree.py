"""YAML as a tree of strings that knows its lines. No scalar is guessed to be a number, a date or a boolean."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import yaml

from gitclaims.errors import GitclaimsError

MAX_DEPTH = 32
MAX_ALIASED_NODES = 100_000

# Keys whose values are always text, so that `null` is a word and ` #` is more likely text than a comment.
_TEXT_KEYS = {"span", "sentence", "context", "claim", "preservation_test", "before", "after"}
_CONFLICT = re.compile(r"^(?:<{7}|>{7})(?: .*)?\r?$", re.MULTILINE)
_BREAK = re.compile("\r\n|[\n\r\x85\u2028\u2029]")
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_LIKELY_CAUSES = {
    "```": "Remove the Markdown fence around the file.",
    ":\N{NO-BREAK SPACE}": "A no-break space follows a colon here. Type an ordinary space.",
    "\t": "Indent with spaces, not tabs.",
    "\\": "Inside double quotes, write each backslash twice.",
    "": "Check the indentation, and put double quotes around a value that holds `: ` or starts with a symbol.",
}
_QUOTE_IT = "Put the whole value in double quotes."


@dataclass
class Node:
    line: int
    value: "str | list[Node] | dict[str, Node] | None"
    key_lines: dict[str, int] = field(default_factory=dict)
    # Nothing was typed, which reads as if the key were absent.
    blank: bool = False
    size: int = 1
    height: int = 0

    def plain(self) -> object:
        if isinstance(self.value, dict):
            return {key: node.plain() for key, node in self.value.items() if not node.blank}
        return [node.plain() for node in self.value] if isinstance(self.value, list) else self.value

    def line_of(self, steps: tuple[int | str, ...]) -> int:
        """The line of the deepest of these keys and indexes that exists."""
        node, line = self, self.line
        for step in steps:
            if isinstance(node.value, dict) and step in node.value:
                node, line = node.value[str(step)], node.key_lines[str(step)]
            elif isinstance(node.value, list) and isinstance(step, int) and step < len(node.value):
                node = node.value[step]
                line = node.line
        return line


def parse(text: str, path: str) -> Node:
    if markers := [text.count("\n", 0, found.start()) + 1 for found in _CONFLICT.finditer(text)]:
        problem = f"merge conflict markers on lines {', '.join(map(str, markers))}"
        raise GitclaimsError(problem, path=path, line=markers[0], remedy="Resolve the conflict and remove them.")
    try:
        return _Builder(text, path).document()
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        # An unclosed quote is noticed far below the line that has it.
        if error.context_mark and "quoted scalar" in (error.context or ""):
            mark = error.context_mark
        line = mark.line + 1 if mark else 1
        nearby = "\n".join(_BREAK.split(text)[max(line - 2, 0) : line])
        remedy = next(advice for sign, advice in _LIKELY_CAUSES.items() if sign in nearby)
        raise GitclaimsError(f"not valid YAML: {error.problem}", path=path, line=line, remedy=remedy) from error
    except yaml.reader.ReaderError as error:
        found = yaml.reader.Reader.NON_PRINTABLE.search(text)
        line = text.count("\n", 0, found.start() if found else 0) + 1
        raise GitclaimsError("YAML forbids a control character", path=path, line=line, remedy="Remove it.") from error


class _Builder:
    def __init__(self, text: str, path: str) -> None:
        self.path = path
        self.lines = _BREAK.split(text)
        self.events: Iterator[Any] = yaml.parse(text, _LOADER)
        self.anchors: dict[str, Node] = {}
        self.aliased = 0

    def error(self, problem: str, event: Any, remedy: str) -> GitclaimsError:
        return GitclaimsError(problem, path=self.path, line=_line(event), remedy=remedy)

    def document(self) -> Node:
        root = Node(1, {})
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent) and not (node := self.node(next(self.events), "", 0)).blank:
                if root.value:
                    raise self.error("a second YAML document starts here", event, "Remove the `---`.")
                root = node
        return root

    def node(self, event: Any, key: str, depth: int) -> Node:
        if isinstance(event, yaml.AliasEvent):
            node = self.alias(event)
        elif event.tag and event.tag != "tag:yaml.org,2002:str":
            raise self.error(f"YAML reads `{event.tag}` as a tag", event, _QUOTE_IT)
        elif isinstance(event, yaml.ScalarEvent):
            node = self.scalar(event, key)
        elif depth < MAX_DEPTH:
            node = (
                self.sequence(event, key, depth)
                if isinstance(event, yaml.SequenceStartEvent)
                else self.mapping(event, depth)
            )
        else:
            node = Node(0, None, height=1)
        if depth + node.height > MAX_DEPTH:
            raise self.error(f"nested more than {MAX_DEPTH} deep", event, "Flatten it.")
        if event.anchor:
            self.anchors[event.anchor] = node
        return node

    def alias(self, event: Any) -> Node:
        if event.anchor not in self.anchors:
            raise self.error(f"YAML reads `*{event.anchor}` as an alias, and nothing has that name", event, _QUOTE_IT)
        self.aliased += self.anchors[event.anchor].size
        if self.aliased > MAX_ALIASED_NODES:
            raise self.error(f"aliases repeat more than {MAX_ALIASED_NODES:,} values", event, "Use fewer aliases.")
        return self.anchors[event.anchor]

    def scalar(self, event: Any, key: str) -> Node:
        line, value = _line(event), event.value
        if event.style:
            return Node(line, value)
        rest = self.lines[event.end_mark.line][event.end_mark.column :] if event.end_mark.line < len(self.lines) else ""
        if _is_cut(value, rest, key):
            raise self.error(f"YAML reads `{rest.strip()}` as a comment, and keeps only `{value}`", event, _QUOTE_IT)
        is_null = not value or (value in ("~", "null", "Null", "NULL") and key not in {"id", *_TEXT_KEYS})
        return Node(line, None if is_null else value, blank=not value)

    def sequence(self, start: Any, key: str, depth: int) -> Node:
        items = []
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            items.append(self.node(event, key, depth + 1))
        return _measured(Node(_line(start), items), items)

    def mapping(self, start: Any, depth: int) -> Node:
        entries: dict[str, Node] = {}
        lines: dict[str, int] = {}
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                raise self.error("a key must be plain text", event, _QUOTE_IT)
            key, line = event.value, _line(event)
            if key in entries:
                raise self.error(f"the key `{key}` is on lines {lines[key]} and {line}", event, "Keep one of them.")
            entries[key], lines[key] = self.node(next(self.events), key, depth + 1), line
        if "<<" in entries:
            merged = entries.pop("<<")
            for source in merged.value if isinstance(merged.value, list) else [merged]:
                if not isinstance(source.value, dict):
                    raise self.error("`<<` can merge only mappings", start, "Name an anchored mapping.")
                entries, lines = source.value | entries, source.key_lines | lines
        return _measured(Node(_line(start), entries, lines), list(entries.values()))


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


def _measured(node: Node, children: list[Node]) -> Node:
    node.size = 1 + sum(child.size for child in children)
    node.height = 1 + max((child.height for child in children), default=0)
    return node


def _is_cut(value: str, rest: str, key: str) -> bool:
    """Whether what follows an unquoted value is more likely the rest of a sentence than a comment."""
    comment = rest.lstrip()
    if not comment.startswith("#"):
        return False
    spaced = comment[1:2] in ("", " ")
    if key in _TEXT_KEYS:
        return not (spaced and (not value or rest.startswith("  ") or value.endswith((".", "!", "?"))))
    return " " in value and not spaced
