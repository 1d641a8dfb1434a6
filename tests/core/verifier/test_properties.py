"""Seeded: every run tries the same examples."""

import textwrap

from hypothesis import given, settings
from hypothesis import strategies as st
from support.verifier import DRIFT, PIN, NoModel, check

from gitclaims.core.prose import parse
from gitclaims.core.worddiff import word_diff

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=60)
OTHERS = ["Send the *item* back first.", "We pay the `postage`.", "See [the help page](https://example.com)."]
# Each layout as (first line's prefix, other lines' prefix).
layouts = st.sampled_from([("", ""), ("> ", "> "), ("- ", "  "), ("> 1. ", ">    ")])
wrappings = st.tuples(layouts, st.integers(12, 90), st.sampled_from(["\n", "\r\n"]))
edits = st.sampled_from([(PIN, "pass"), ("A refund might take five days.", "pass"), (DRIFT, "fail"), ("", "fail")])


def typeset(sentence, place, wrapping):
    (first, rest), width, line_end = wrapping
    words = " ".join(filter(None, [*OTHERS[:place], sentence, *OTHERS[place:]]))
    lines = textwrap.wrap(words, width, initial_indent=first, subsequent_indent=rest, break_long_words=False)
    return line_end.join(["# Returns", "", *lines, ""])


@seeded
@given(edits, st.integers(0, 3), wrappings, wrappings)
def test_rewrapping_never_changes_a_verdict(edit, place, before, after):
    assert check(typeset(PIN, place, before), typeset(edit[0], place, after)).verdict == edit[1]


@seeded
@given(edits, st.integers(0, 3), st.integers(0, 3), wrappings, wrappings)
def test_salvage_passes_and_is_idempotent(edit, place, new_place, before, after):
    old = typeset(PIN, place, before)
    salvaged = check(old, typeset(edit[0], new_place, after)).salvage()
    again = check(old, salvaged)
    assert (again.verdict, again.salvage()) == ("pass", salvaged)
    assert len(parse(salvaged, "markdown").sentences) == 2 + len(OTHERS)


pieces = st.sampled_from(
    [*"*_`[]()<>!#|\\-:.~^{}\n\r\t 1é\u0301", "word ", "A. ", "\n\n", "```", "<b>", "<!--", ".. ", "[^a]"]
)


@settings(seeded, max_examples=400)
@given(st.lists(pieces, max_size=30).map("".join), st.sampled_from(["markdown", "rst", "text"]))
def test_any_text_can_be_read(text, syntax):
    for sentence in parse(text, syntax).sentences:
        assert 0 <= sentence.start < sentence.end <= len(text)
        assert len(sentence.offsets) == len(sentence.text)
    document = f"{PIN}\n\n{text}"
    assert check(document, document, syntax=syntax, reader=NoModel()).verdict == "pass"


@seeded
@given(st.text(), st.text())
def test_a_word_diff_holds_both_wordings(old, new):
    diff = word_diff(old, new)
    assert "".join(text for operation, text in diff if operation != "added") == old
    assert "".join(text for operation, text in diff if operation != "lost") == new
