"""A whole document rewritten in one reply, as people ask of a chat model. Code and front matter are kept."""

import re

from rapidfuzz import fuzz

from gitclaims.core.elision import elisions
from gitclaims.core.prose import Document, Protected, parse
from gitclaims.core.state import Syntax
from gitclaims.models.client import Client
from gitclaims.models.prompts import quoted
from gitclaims.models.replies import BadReply

TEMPERATURE = 0.7
_OPENING_FENCE = re.compile(r"(`{3,}|~{3,}) *(?:markdown|mdx?|rst|restructuredtext|te?xt|plain(?:text)?)? *\n", re.I)
_PREAMBLE = re.compile(r"\A(?:(?:sure|certainly|okay)\W+)?here(?:'s|’s| is)\b[^\n]*:\**\n+", re.I)
_TAGGED = re.compile(r"<(document_*)>\n?(.*)</\1>", re.S)


def rewrite(
    client: Client,
    text: str,
    syntax: Syntax,
    request: str,
    *,
    claims: str = "",
    sample: int = 0,
    temperature: float = TEMPERATURE,
) -> str:
    """The editor's answer to `request`. Each `sample` is a call of its own, and cached on its own."""
    original = parse(text, syntax)
    body = _with_line_feeds(text[_body_start(original) :]).strip("\n")
    return client.call(
        "editor",
        client.prompts.get("rewrite"),
        # A small model takes whatever follows the document for more of it, and copies that too.
        f"{quoted(claims=claims, document=body)}\n\n{request}",
        lambda reply: whole_document(reply, text, syntax),
        sample=sample,
        temperature=temperature,
        max_tokens=room_to_rewrite(body),
    )


def room_to_rewrite(text: str) -> int:
    """Tokens for a reply about twice as long as the text."""
    return 256 + len(text.encode()) // 2


def reject_elision(reply: str, original: str) -> None:
    if notes := elisions(reply, original):
        raise BadReply(f"rejected: the model left text out and wrote {notes[0][:80]!r} in its place")


def whole_document(reply: str, text: str, syntax: Syntax) -> str:
    """A reply as a new version of `text`, with the code, front matter and line ends of `text`."""
    original = parse(text, syntax)
    start = _body_start(original)
    body = _unwrapped(_with_line_feeds(reply).strip("\n"), _with_line_feeds(text[start:]).strip("\n"))
    if not body.strip():
        raise BadReply("the model's reply holds no document")
    reject_elision(body, text)
    body = (body.rstrip() + "\n").replace("\n", original.line_end)
    body = _with_code_of(original, parse(body, syntax)).strip("\r\n")
    lead = len(text) - len(text[start:].lstrip("\r\n"))
    return text[:lead] + body + text[len(text.rstrip("\r\n")) :]


def _with_line_feeds(text: str) -> str:
    return re.sub(r"\r\n?", "\n", text)


def _body_start(document: Document) -> int:
    return max((part.end for part in document.protected if part.kind == "front-matter"), default=0)


def _unwrapped(reply: str, original: str) -> str:
    if not _PREAMBLE.match(original):
        reply = _PREAMBLE.sub("", reply)
    if (tagged := _TAGGED.search(reply)) and tagged.group(1) + ">" not in original:
        reply = tagged.group(2).strip("\n")
    opening = _OPENING_FENCE.match(reply)
    if not opening:
        return reply
    # The last fence closes the wrapper, whatever fences of the same length stand inside it.
    inside, closing, after = reply[opening.end() :].rpartition("\n" + opening.group(1))
    if not closing:
        return reply
    if original.startswith(opening.group()) and not inside.startswith(opening.group()):
        return reply
    # With an odd number left, that fence closed the document's own block, and the wrapper was left open.
    return inside if inside.count(opening.group(1)) % 2 == 0 else inside + closing + after


def _code(document: Document) -> list[Protected]:
    return sorted((part for part in document.protected if part.kind == "code"), key=lambda part: part.start)


def _with_code_of(original: Document, new: Document) -> str:
    before, after = _code(original), _code(new)
    if len(after) < len(before):
        raise BadReply(f"rejected: the model kept {len(after)} of the document's {len(before)} code blocks")
    text, replacements = new.text, []
    for place, old in enumerate(before):
        source = original.text[old.start : old.end].rstrip("\r\n")
        # The model may have added blocks, which stay. Each later original still needs a block of its own.
        choices = after[: len(after) - (len(before) - place - 1)]
        written = max(choices, key=lambda part: fuzz.ratio(source, new.text[part.start : part.end]))
        after = after[after.index(written) + 1 :]
        replacements.append((written, source))
    for written, source in reversed(replacements):
        end = written.start + len(text[written.start : written.end].rstrip("\r\n"))
        text = text[: written.start] + source + text[end:]
    return text[_body_start(new) :]
