import pytest

from gitclaims.errors import GitclaimsError
from gitclaims.store.config import parse_config
from gitclaims.store.status import MAX_CLAIMS, parse_status

HEAD = "format: 1\nclaim_ledger:\n"


def only(entry):
    [claim] = parse_status(HEAD + entry, "s.yaml").claims
    return claim


@pytest.mark.parametrize("typed", ["1.10", "010", "No", "12:30", "null", "2024-01-01", "1e3", "C#"])
def test_values_are_the_strings_typed(typed):
    claim = only(f"- id: {typed}\n  span: {typed}\n")
    assert (claim.id, claim.span) == (typed, typed)


@pytest.mark.parametrize("span", ["Tea is free. # ours", "Tea is free.   # ours", '"Tea is free." #ours'])
def test_a_real_comment_is_one(span):
    claim = only(f"- id: A #first\n  status: Implied # sic\n  span: {span}\n  claim:\n")
    assert (claim.id, claim.status, claim.span, claim.claim) == ("A", "implied", "Tea is free.", "")


BOMB = "a: &a [x, x]\n" + "".join(
    f"{chr(98 + n)}: &{chr(98 + n)} [*{chr(97 + n)}, *{chr(97 + n)}]\n" for n in range(24)
)
MISTAKES = {
    "cut": (HEAD + "- id: A\n  span: We are #2 in Peru.\n", 4, "double quotes"),
    "cut at a spaced sign": (HEAD + "- id: A\n  span: Press the # key.\n", 4, "keeps only `Press the`"),
    "cut after emoji": (HEAD + "- id: A\n  span: 🧪 é #2\n", 4, "`#2`"),
    "key twice": (HEAD + "- id: A\n  span: x\n  span: y\n", 5, "lines 4 and 5"),
    "id twice": (HEAD + "- id: A\n  span: x\n- id: A\n  span: y\n", 5, "lines 3 and 5"),
    "unknown key": (HEAD + "- id: A\n  spam: x\n", 4, "Did you mean `span`"),
    "unknown top key": ("format: 1\nclaims: []\n", 2, "claim_ledger"),
    "unknown nested key": ("presentation_spec:\n  Register: dry\n", 2, "Did you mean `register`"),
    "unknown status": (HEAD + "- id: A\n  span: x\n  status: frozen\n", 5, "'asserted'"),
    "no span": (HEAD + "- id: A\n  span:\n", 4, "`span` is missing or empty"),
    "conflict": (HEAD + "<<<<<<< HEAD\n- id: A\n=======\n- id: B\n>>>>>>> other\n", 3, "lines 3, 7"),
    "colon": (HEAD + "- id: A\n  span: Note: tea\n", 4, "double quotes"),
    "link": (HEAD + "- id: A\n  span: [tea]\n", 4, "expected text"),
    "emphasis": (HEAD + "- id: A\n  span: *Tea is free.\n", 4, "alias"),
    "anchor": (HEAD + "- id: A\n  span: &c. is free.\n", 4, "double quotes"),
    "tag": (HEAD + "- id: A\n  span: !important thing\n", 4, "tag"),
    "open quote": (HEAD + '- id: A\n  span: "Tea\n- id: B\n  span: y\n', 4, "not valid YAML"),
    "tab": (HEAD + "\t- id: A\n", 3, "spaces"),
    "fence": (f"```yaml\n{HEAD}```\n", 1, "fence"),
    "no-break space": (HEAD + "- id: A\n  span:\xa0x\n  claim: y\n", 5, "no-break"),
    "control": (HEAD + "- id: A\n  span: x\x07\n", 4, "control character"),
    "two documents": (HEAD + "---\nformat: 1\n", 3, "second YAML document"),
    "later format": ("format: 2\nnew_key: x\nclaim_ledger: [{id: A, span: x, novel: y}]\n", 1, "upgrade"),
    "a list": ("- id: A\n", 1, "key: value"),
    "empty": ("# nothing\n", 1, "empty"),
    "deep": ("notes: " + "[" * 5000 + "]" * 5000, 1, "nest"),
    "aliases": (BOMB, 15, "aliases"),
    "many": (HEAD + "".join(f"- {{id: C{n}, span: x}}\n" for n in range(MAX_CLAIMS + 1)), MAX_CLAIMS + 3, "claims"),
}


@pytest.mark.parametrize("name", MISTAKES)
def test_a_mistake_is_named_with_its_file_and_line(name):
    source, line, said = MISTAKES[name]
    with pytest.raises(GitclaimsError) as raised:
        parse_status(source, "s.yaml")
    assert (raised.value.path, raised.value.line) == ("s.yaml", line)
    assert said in str(raised.value)
    assert raised.value.remedy


def test_anchors_and_merges_work():
    source = HEAD + "- &first {id: A, span: x, status: implied}\n- {<<: *first, id: B}\n"
    assert [(claim.id, claim.status) for claim in parse_status(source, "s").claims] == [
        ("A", "implied"),
        ("B", "implied"),
    ]


def test_further_fields_must_be_declared():
    source = HEAD + "- {id: A, span: x, evidence: Table 2}\n"
    with pytest.raises(GitclaimsError, match="unknown key `evidence`"):
        parse_status(source, "s")
    for ledger in (parse_status(source, "s", ["evidence"]), parse_status(source + "claim_fields: evidence\n", "s")):
        assert ledger.claims[0].extra == (("evidence", "Table 2"),)


def test_a_part_that_is_left_out_comes_from_the_config():
    config = parse_config(b"rubric: {primary_goal: Short}\npresentation_spec: {voice: We}\n")
    ledger = config.with_defaults(parse_status("presentation_spec: {avoid: jargon}\n", "s"))
    assert (ledger.rubric.primary_goal, ledger.presentation_spec.voice) == ("Short", "")
    assert ledger.presentation_spec.avoid == ("jargon",)


@pytest.mark.parametrize(
    ("source", "line", "said"),
    [
        (b"format: 1\npolicy:\n  on_reveiw: warn\n", 3, "`on_review`"),
        (b"format: 1\non_reveiw: warn\n", 2, "`on_review`"),
        (b"format: 1\n\non_review: maybe\n", 3, "'block' or 'warn'"),
        (b"policy:\n  approvers: -1\n", 2, "approvers"),
        (b"policy:\n  allowed_signers: ../allowed_signers\n", 2, "inside the repository"),
        (b"on_review: warn\npolicy: {on_review: block}\n", 1, "another under"),
    ],
)
def test_mistakes_in_the_config(source, line, said):
    with pytest.raises(GitclaimsError) as raised:
        parse_config(source)
    assert (raised.value.path, raised.value.line) == (".gitclaims.yaml", line)
    assert said in str(raised.value)
