"""A document as its reader sees it: sentences without markup, each tied to its place in the source."""

from functools import lru_cache

from gitclaims.core.prose.document import Block, Document, Protected, Sentence
from gitclaims.core.prose.sentences import assemble
from gitclaims.core.state import Syntax

__all__ = ["Block", "Document", "Protected", "Sentence", "parse", "plain"]


@lru_cache(maxsize=64)
def parse(text: str, syntax: Syntax) -> Document:
    if syntax == "markdown":
        from gitclaims.core.prose.markdown import read_markdown

        return assemble(text, syntax, *read_markdown(text))
    from gitclaims.core.prose.lines import read_lines

    return assemble(text, syntax, *read_lines(text, rst=syntax == "rst"))


def plain(source: str, syntax: Syntax) -> str:
    return " ".join(sentence.text for sentence in parse(source, syntax).sentences)
