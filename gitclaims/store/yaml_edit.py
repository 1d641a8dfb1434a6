"""Edits to YAML source that leave every other byte, and so every comment, where it was."""

import textwrap
from collections.abc import Mapping
from typing import Any

import yaml

from gitclaims.store.yamlfile import dump

Entry = Mapping[str, object]
# Replace source[start:end] with the text.
Splice = tuple[int, int, str]


def edit_key(source: str, key: str, value: object) -> str:
    """Set a top-level key, or remove it with None."""
    root = _compose(source)
    if root is None:
        return _apply(source, [_append(source, len(source), dump({key: value}))]) if value is not None else source
    if root.flow_style:
        return edit_key(_in_block_style(source, root), key, value)
    return _apply(source, _set(source, root, key, value))


def edit_entries(source: str, key: str, before: Mapping[str, Entry], after: Mapping[str, Entry]) -> str:
    """Change the top-level list `key`, whose entries are `before` in order, to hold those of `after`."""
    if before == after:
        return source
    root = _compose(source)
    sequence = next((value for name, value in root.value if name.value == key), None)
    if not before or sequence is None or sequence.flow_style:
        return edit_key(source, key, list(after.values()))
    splices = []
    dash = _column(source, source.index("-", sequence.start_mark.index))
    for (name, entry), node in zip(before.items(), sequence.value, strict=True):
        start = _line_start(source, source.rindex("-", 0, node.start_mark.index))
        if name not in after or (node.flow_style and after[name] != entry):
            replacement = _block([after[name]], dash) if name in after else ""
            splices.append((start, _line_end(source, _end(source, node)), replacement))
            continue
        for field in dict.fromkeys([*after[name], *entry]):
            if entry.get(field) != after[name].get(field):
                splices += _set(source, node, field, after[name].get(field))
    if added := [entry for name, entry in after.items() if name not in before]:
        splices.append(_append(source, _end(source, sequence), _block(added, dash)))
    return _apply(source, splices)


def _compose(source: str) -> Any:
    # The C parser's offsets are not those of a Python string.
    return next((node for node in yaml.compose_all(source, yaml.BaseLoader) if node.value != ""), None)


def _in_block_style(source: str, root: Any) -> str:
    plain = yaml.load(source[root.start_mark.index : root.end_mark.index], yaml.BaseLoader)
    return source[: root.start_mark.index] + dump(plain) + source[root.end_mark.index :].lstrip()


def _set(source: str, mapping: Any, key: str, value: object) -> list[Splice]:
    column = mapping.value[0][0].start_mark.column
    found = next((pair for pair in mapping.value if pair[0].value == key), None)
    if found is None:
        return [] if value is None else [_append(source, _end(source, mapping), _block({key: value}, column))]
    name, node = found
    start, end = name.start_mark.index, _pair_end(source, name, node)
    if value is None:
        opens_line = not source[_line_start(source, start) : start].strip()
        return [(_line_start(source, start), _line_end(source, end), "") if opens_line else (start, end, "")]
    first, _, rest = _block({key: value}, column).lstrip(" ").partition("\n")
    # A comment after the old value stays on the key's line.
    comment = source[end : _line_end(source, end)].rstrip("\r\n")
    return [(start, _line_end(source, end), f"{first}{comment}\n{rest}")]


def _end(source: str, node: Any) -> int:
    """Where a node's own text stops. PyYAML's mark for a block runs on past the comments that follow it."""
    if isinstance(node, yaml.ScalarNode) or node.flow_style:
        return len(source[: node.end_mark.index].rstrip())
    last = node.value[-1]
    return _pair_end(source, *last) if isinstance(node, yaml.MappingNode) else _end(source, last)


def _pair_end(source: str, name: Any, node: Any) -> int:
    is_alias = node.start_mark.index < name.start_mark.index
    return len(source[: _line_end(source, name.end_mark.index)].rstrip()) if is_alias else _end(source, node)


def _block(value: object, column: int) -> str:
    return textwrap.indent(dump(value).removesuffix("...\n"), " " * column)


def _append(source: str, after: int, lines: str) -> Splice:
    at = _line_end(source, after)
    return at, at, lines


def _line_start(source: str, offset: int) -> int:
    return source.rfind("\n", 0, offset) + 1


def _line_end(source: str, offset: int) -> int:
    return source.find("\n", offset) + 1 or len(source)


def _column(source: str, offset: int) -> int:
    return offset - _line_start(source, offset)


def _apply(source: str, splices: list[Splice]) -> str:
    result, done = "", 0
    for start, end, text in sorted(splices, key=lambda splice: splice[:2]):
        result += source[done:start]
        if start == len(source) and result and not result.endswith("\n"):
            result += "\n"
        result += text
        done = end
    return result + source[done:]
