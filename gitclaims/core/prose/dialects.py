"""Reduces Markdown's dialects (HTML, MDX, admonitions, shortcodes, front matter) to CommonMark.

Left alone, markdown-it would take the prose inside a component for HTML and an admonition's body for code.
"""

import re
from dataclasses import dataclass, field

from gitclaims.core.prose.document import LINE_END, Protected
from gitclaims.core.prose.words import word_set

# Stands where characters were hidden, so that every offset stays true. Readers skip it.
HIDDEN = "\u2060"

_FRONT_MATTER = re.compile(
    r"\A\ufeff?(---|\+\+\+)[ \t]*\r?\n(?=[\w\"'#{\[])(?:.*\r?\n)*?(?:\1|\.\.\.)[ \t]*(?=\r?\n|\Z)"
)
_PROSE_DIRECTIVES = (
    "admonition|attention|caution|danger|error|hint|important|note|seealso|tip|warning|margin|sidebar|epigraph|"
    "deprecated|versionadded|versionchanged|dropdown|card|topic"
)
_ATTRIBUTES = r"""(?:\s+(?:[\w:@.-]+(?:\s*=\s*(?:"[^"]*"|'[^']*'|\{(?:[^{}]|\{[^{}]*\})*\}|[^\s"'<>{]+))?))*\s*"""
_WITHIN_BLOCK = r"(?:(?!\n[ \t\r]*\n).)"
_MARKUP = re.compile(
    rf"""
    ^[ \t]*(?P<colons>:{{3,}}[ \t]*(?:\{{[^}}\n]*\}}|[\w-]+)?)
  | ^[ \t]*(?P<opening>(?P<ticks>`{{3,}}|~{{3,}})\{{(?:{_PROSE_DIRECTIVES})\}})
  (?=.*?^[ \t]*(?P<closing>(?P=ticks))[ \t\r]*$)
  | (?P<kept>^[ \t>]*(?:(?:[-*+]|\d+[.)])[ \t]+)?(?P<fence>`{{3,}}|~{{3,}})[^`\n]*\n.*?
  (?:^[ \t>]*(?P=fence)[`~]*[ \t\r]*$|\Z)
      | \\[^\n] | (?<!`)(?P<tick>`+)(?!`){_WITHIN_BLOCK}+?(?<!`)(?P=tick)(?!`))
  | (?P<code><pre\b.*?</pre> | ^\$\$.+?\$\$
  | ^(?:import[ ][^\n]*["'];?|export[ ](?:const|default|function)[ ][^\n]*)\r?$)
  | <!--.*?--> | ^[ \t]*<!--.* | \{{/\*.*?\*/\}} | \{{%-?\s*comment\s*-?%\}}.*?\{{%-?\s*endcomment\s*-?%\}}
  | <(?P<unseen>del|s|strike|script|style|template)(?:\s[^<>]*)?>.*?</(?P=unseen)>
  | <(?P<styled>\w+)\s[^<>]*?(?:(?<![\w"'-])hidden\b|display:\s*none|line-through)[^<>]*>.*?</(?P=styled)>
  | (?P<tag></?(?P<name>[A-Za-z][\w.-]*){_ATTRIBUTES}/?>)
  | \{{\{{[<%][^{{}}]*[>%]\}}\}} | \{{%[^\n]*?%\}} | \{{[:\#][^}}\n]*\}} | \[![A-Za-z]+\]
    """,
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)
_ADMONITION = re.compile(r"""(?:!!!|\?\?\?\+?)[ \t]+[\w-]+[\w \t-]*(?:"(.*)")?\s*$|===[ \t]+"(.*)"\s*$""")
_INLINE_TAGS = word_set("a abbr b cite code em i ins kbd mark q samp small span strong tt u var")
_BREAKING_TAGS = word_set("br div hr li p td th tr")


@dataclass
class CommonMark:
    # The source, as long as before, with what no reader sees replaced.
    masked: str = ""
    # The same lines with the dialects' indentation taken off, for the parser.
    lines: list[str] = field(default_factory=list)
    protected: list[Protected] = field(default_factory=list)
    # Lines that hold an admonition's title, disguised as a heading so that they stand alone.
    titles: set[int] = field(default_factory=set)


def to_commonmark(source: str) -> CommonMark:
    result = CommonMark()
    characters = list(source)
    position = 0
    if front := _FRONT_MATTER.match(source):
        result.protected.append(Protected("front-matter", *front.span()))
        _hide(characters, *front.span())
        position = front.end()
    if source.startswith("\ufeff"):
        characters[0] = HIDDEN
    while found := _MARKUP.search(source, position):
        position = found.end()
        if found["opening"]:
            # The closing fence is hidden first, so that the search does not take it for an opening one.
            start, end = found.span("closing")
            source = source[:start] + " " * (end - start) + source[end:]
            _hide(characters, start, end)
        if found["code"]:
            result.protected.append(Protected("code", *found.span()))
        if not found["kept"] and not _is_text(found, source):
            _hide(characters, *found.span())
            if (found["name"] or "").lower() in _BREAKING_TAGS:
                characters[found.end() - 1] = " "
    result.masked = "".join(characters)
    _dedent(result, LINE_END.split(source))
    return result


def _is_text(found: re.Match[str], source: str) -> bool:
    """A tag that nothing closes, such as <name> in the middle of a sentence, is a placeholder."""
    name, tag = found["name"], found["tag"]
    if not tag or tag.startswith("</") or tag.endswith("/>") or "=" in tag:
        return False
    return name.lower() not in _INLINE_TAGS | _BREAKING_TAGS and f"</{name}" not in source


def _hide(characters: list[str], start: int, end: int) -> None:
    characters[start:end] = (character if character in "\r\n" else HIDDEN for character in characters[start:end])


def _dedent(result: CommonMark, originals: list[str]) -> None:
    # For each open container: its own indentation, and that of its body once seen.
    containers: list[list[int]] = []
    for number, (masked, original) in enumerate(zip(LINE_END.split(result.masked), originals, strict=True)):
        line = masked.replace(HIDDEN, "").expandtabs(4)
        indent = len(original.expandtabs(4)) - len(original.expandtabs(4).lstrip())
        while original.strip() and containers and indent <= containers[-1][0]:
            containers.pop()
        if original.strip() and containers and containers[-1][1] < 0:
            containers[-1][1] = indent
        surplus = sum(body - own for own, body in containers if body > 0)
        line = line[min(surplus, len(line) - len(line.lstrip())) :]
        if admonition := _ADMONITION.match(line.lstrip()):
            result.titles.add(number)
            line = f"{' ' * (indent - surplus)}# {admonition[1] or admonition[2] or ''}"
        if admonition or (original.strip() and not line.strip()):
            containers.append([indent, -1])
        result.lines.append(line)
