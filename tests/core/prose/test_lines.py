import pytest

from gitclaims.core.prose import parse


def read(text, syntax="rst"):
    return [sentence.text for sentence in parse(text, syntax).sentences]


@pytest.mark.parametrize(
    "text",
    [
        ".. note:: Refunds may\n   take five days.\n",
        ".. warning::\n   :class: big\n\n   Refunds may take five days.\n",
        "Refunds *may* take ``five`` `days <https://example.com>`_ [1]_.",
        "Refunds may take :term:`five days`.\n\n.. a comment\n   in two lines\n",
        "#. Refunds may take\r\n   five days.\r\n\r\n.. code-block:: sh\r\n\r\n   ls it\r\n",
    ],
)
def test_rst_markup_is_read_through(text):
    assert read(text) == ["Refunds may take five days."]


def test_rst_structure():
    text = "=====\nPlans\n=====\n\nLimits\n------\n\nEach has:\n\n- seats\n\n  - five [#a]_\n\n.. [#a] Or more.\n"
    document = parse(text, "rst")
    (item,) = [one for one in document.sentences if one.text == "five"]
    assert [one.text for one in document.headings(item)] == ["Limits", "Plans"]
    assert [one.text for one in document.leads(item)] == ["Each has:", "seats"]
    assert [one.text for one in document.footnotes(item)] == ["Or more."]


def test_rst_tables():
    assert read("+--+---+\n|a | b |\n+==+===+\n|c | d |\n|  | e |\n+--+---+\n") == ["a: b", "c: d e"]
    assert read("===  ===\na    b\n===  ===\nc d  e\n===  ===\n") == ["a: b", "c d: e"]


def test_a_literal_block_is_code():
    document = parse("Run this::\n\n   rm it\n\nDone.\n", "rst")
    assert [one.text for one in document.sentences] == ["Run this:", "Done."]
    assert [document.text[part.start : part.end].strip() for part in document.protected] == ["rm it"]


def test_plain_text_has_no_markup():
    assert read("Use *.log and <b>\nhere. Done.\n\n- one\n- two\n", "text") == [
        "Use *.log and <b> here.",
        "Done.",
        "one",
        "two",
    ]


def test_a_wrapped_line_that_starts_like_a_bullet_is_no_item():
    assert read("It ended in week\n12. That was late.", "text") == read("It ended in week 12. That was late.", "text")
