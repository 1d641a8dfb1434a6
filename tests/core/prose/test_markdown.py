import pytest

from gitclaims.core.prose import parse


def read(text):
    return [sentence.text for sentence in parse(text, "markdown").sentences]


@pytest.mark.parametrize(
    "text",
    [
        "> 1. Refunds may\n>    take five days.\n",
        "**Refunds** may take [five days](https://example.com/a_(b)).",
        "Refunds may take [five days][terms].\n\n[terms]: https://example.com\n",
        "Refunds may take `five` days.[^1]",
        "Refunds may take five days [@terms2020; @other\n2021].",
        "Refunds may take&nbsp;five\u00a0days\\.",
        "Refunds may ~~never~~ take <!-- six --> five <del>long </del>days.",
        "Refunds may take <b>fi</b>ve days. ![a chart](chart.png)",
        "<Note>Refunds may take five days.</Note>",
        '<Tabs>\n  <Tab title="a > b" open={true}>\n    Refunds may take five days.\n  </Tab>\n</Tabs>\n',
        "import X from './x';\n\n{/* draft */}\nRefunds may take five days.",
        "!!! note\n    Refunds may take five days.\n",
        "??? tip\n\n    Refunds may take five days.\n",
        "Refunds may take {ref}`five days<terms>`.",
        ":::warning\nRefunds may take five days.\n:::\n",
        "```{note}\nRefunds may take five days.\n```\n",
        "> [!NOTE]\n> Refunds may take five days.\n",
        "{{< note >}}\nRefunds may take five days.\n{{< /note >}}\n",
        "\ufeff---\r\ntitle: Terms.\r\n---\r\nRefunds may take\r\nfive days.\r\n",
        "```html\n<!-- not closed\n```\n\nRefunds may take five days.\n",
        '<p hidden>Or never.</p>\n\n<span style="display: none">No.</span>Refunds may take five days.',
    ],
)
def test_markup_is_read_through(text):
    assert read(text) == ["Refunds may take five days."]


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("Lee et al. found no loss vs. v3.4.[^n] Prices rose.", 2),
        ("Call `a. B` first, e.g. Monday. Then stop.", 2),
        ("It is slow. (We know that.) Use it anyway.", 3),
        ("**One rule. Another rule.** A third.", 3),
        ("It is *so. Very* odd.", 1),
    ],
)
def test_sentence_ends(text, count):
    assert len(read(text)) == count


def test_a_placeholder_in_angle_brackets_is_text():
    assert read("Mail <name> when a < b.") == ["Mail <name> when a < b."]


def test_every_letter_points_at_its_source():
    text = "# 1. Terms 🧾\n\n> - See [the a](a/the) and *the\n>   end*.\n\n| a | `b` |\n|---|---|\n| c \\| d | e |\n"
    for sentence in parse(text, "markdown").sentences:
        letters = [(letter, at) for letter, at in zip(sentence.text, sentence.offsets, strict=True) if letter.isalnum()]
        assert [text[at] for _, at in letters] == [letter for letter, _ in letters]
        assert list(sentence.offsets) == sorted(sentence.offsets)


def test_a_sentence_takes_in_its_own_markup_but_not_that_around_it():
    text = "**Rule one holds.** [Two](x) holds *too*.[^a]"
    assert [text[one.start : one.end] for one in parse(text, "markdown").sentences] == [
        "Rule one holds.",
        "[Two](x) holds *too*.[^a]",
    ]


def test_structure_around_a_sentence():
    text = "# Plans\n\n## Limits\n\nEach plan has:\n\n| Plan | Seats |\n|--|--|\n| Team | 5[^a] |\n\n[^a]: Or more.\n"
    document = parse(text, "markdown")
    (row,) = [one for one in document.sentences if one.text == "Team: 5"]
    assert [one.text for one in document.headings(row)] == ["Limits", "Plans"]
    assert [one.text for one in document.leads(row)] == ["Each plan has:", "Plan: Seats"]
    assert [one.text for one in document.footnotes(row)] == ["Or more."]


def test_code_and_front_matter_are_protected():
    text = "---\na: 1\n---\nText.\n\n```sh\nls\n```\n"
    assert [(part.kind, text[part.start : part.end]) for part in parse(text, "markdown").protected] == [
        ("front-matter", "---\na: 1\n---"),
        ("code", "```sh\nls\n```\n"),
    ]
