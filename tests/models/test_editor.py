from dataclasses import replace

import pytest
from support.server import asked, completion

from gitclaims.core.direction import Direction
from gitclaims.core.roles import Round
from gitclaims.core.state import Claim, GapPolicy, Ledger, Part, PresentationSpec, Rubric, State, Status
from gitclaims.errors import GitclaimsError
from gitclaims.models.editor import ServerEditor
from gitclaims.models.replies import BadReply
from gitclaims.models.rewrite import rewrite

FRONT = "---\ntitle:   Ferry\n---\n\n"
CODE = "```sh\nferry   --status\n```"
BODY = f"""# Crossings

Please do note that the ferry may stop in fog.

{CODE}

## Refunds

> - You can always ask for your money back with
>   the `refund` command at the desk.
"""
TEXT = FRONT + BODY
CLAIM = Claim("C1", Status.ASSERTED, "the ferry may stop in fog")
STATE = State(TEXT, "markdown", Ledger((CLAIM,)))
TRIM = Direction(Part.TEXT, "Trim it.")
TRIMMED = TEXT.replace("Please do note that the", "The")


def edits(**by_passage):
    return {"edits": [{"passage": int(name[1:]), "text": text} for name, text in by_passage.items()]}


def write(server, reply, state=STATE, direction=TRIM, **options):
    server.says(reply)
    return ServerEditor(server.client()).write_text(state, direction, **options)


def test_only_the_edited_passage_changes_and_code_is_never_sent(server):
    assert write(server, edits(p1="The ferry may stop in fog.")) == TRIMMED
    assert "--status" not in str(server.requests)
    assert "title:" not in str(server.requests)
    assert "ferry" not in server.requests[0]["messages"][0]["content"]


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_an_edit_is_wrapped_as_its_passage_was(server, line_end):
    state = replace(STATE, text=TEXT.replace("\n", line_end))
    text = write(server, edits(p2="Ask at the desk, with the `refund` command, for your money back."), state)
    wanted = "> - Ask at the desk, with the `refund` command,\n>   for your money back.\n"
    assert text.endswith(wanted.replace("\n", line_end))


@pytest.mark.parametrize(
    "harmful",
    [
        edits(p1=""),
        edits(p1="# The ferry may stop in fog."),
        edits(p1="```"),
        edits(p1="The ferry may stop in fog. <!-- unseen -->"),
        edits(p2="Ask with the `rm` command."),
    ],
)
def test_an_edit_to_structure_or_inline_code_is_left_out(server, harmful):
    assert write(server, harmful) == TEXT


@pytest.mark.parametrize("text", ["(fog-rules)=\n\n# Fog\n", "Fog stops the ferry [@ortiz2020].\n"])
def test_an_edit_that_loses_a_label_or_a_citation_is_left_out(server, text):
    assert write(server, edits(p1="Fog stops it."), replace(STATE, text=text)) == text


def test_a_section_limits_what_is_sent(server):
    text = write(server, edits(p1="Use `refund`."), direction=replace(TRIM, target="## refunds"))
    assert text.endswith("> - Use `refund`.\n")
    assert "fog" not in asked(server.requests[0])
    with pytest.raises(GitclaimsError, match="Crossings; Refunds"):
        write(server, edits(), direction=replace(TRIM, target="Fares"))


def test_a_retry_carries_the_findings(server):
    write(server, edits(), findings=["C1: may → will"])
    assert "may → will" in asked(server.requests[0])


def test_a_long_document_is_edited_in_parts(server):
    text = "\n\n".join(f"Paragraph {number} " + "runs on " * 200 + "here." for number in range(6))
    edited = write(server, edits(p1="Short."), replace(STATE, text=text))
    assert len(server.requests) == edited.count("Short.") == 3
    assert edited.count("\n\n") == 5


@pytest.mark.parametrize(
    "reply",
    [
        edits(p1="The ferry may stop in fog. [Later sections as before]"),
        edits(p3="There is no such passage."),
        "# Crossings\n\nThe ferry may stop in fog.\n\n[Later sections as before]",
        f"# Crossings\n\nThe ferry may stop in fog.\n\n{CODE}\n",
        "I cannot help with that.",
    ],
)
def test_an_incomplete_reply_is_rejected_although_the_pin_survives(server, reply):
    with pytest.raises(BadReply):
        write(server, reply)


@pytest.mark.parametrize(
    "wrap",
    [
        "{}",
        "```markdown\n{}```",
        "Here is the new version:\n\n```\n{}```\nI trimmed it.",
        "````md\n{}````\n",
        "```markdown\n{}",
        "<document>\n{}</document>",
    ],
)
@pytest.mark.parametrize("front", ["", "---\ntitle: Boat\n---\n"])
def test_a_whole_document_loses_only_its_wrapper(server, wrap, front):
    reply = wrap.format(front + TRIMMED.removeprefix(FRONT).replace("ferry   --status", "ferry -s"))
    assert write(server, reply) == TRIMMED
    assert rewrite(server.client(), TEXT, "markdown", "Trim it.") == TRIMMED


def test_a_rewrite_keeps_a_documents_own_opening_fence_and_line_ends(server):
    text = "```\nfirst\n```\n\nSome long words.\n\n```\nlast\n```\n"
    server.says(text.replace("long ", ""))
    crlf = text.replace("\n", "\r\n")
    assert rewrite(server.client(), crlf, "markdown", "Trim it.") == crlf.replace("long ", "")


def test_a_rewrite_may_add_code_but_not_drop_it(server):
    text = "Words.\n\n" + CODE + "\nMore."
    server.says("Text.\n\n```\nnew\n```\n\n```sh\nferry --status\n```\nMore.", "Text alone.")
    assert rewrite(server.client(), text, "markdown", "Trim.") == f"Text.\n\n```\nnew\n```\n\n{CODE}\nMore."
    with pytest.raises(BadReply, match="kept 0 of the document's 1 code blocks"):
        rewrite(server.client(), text, "markdown", "Trim.", sample=1)


def test_claims_are_edited_by_operations_and_may_run_ahead_of_the_text(server):
    blank = {"status": "asserted", "claim": "", "preservation_test": ""}
    change = {"action": "change", "id": "C1", "span": "The ferry stops in fog.", **blank}
    add = {"action": "add", "id": "", "span": "ask for your money back", **blank}
    server.says({"edits": [change, add]}, {"edits": [change | {"id": "C9"}]})
    editor, direction = ServerEditor(server.client()), Direction(Part.CLAIM_LEDGER, "Strengthen C1.")
    changed, added = editor.write_ledger(STATE, direction).claims
    assert (changed.id, changed.wording) == ("C1", "The ferry stops in fog.")
    assert added.id not in ("", "C1")
    assert added.sentence.startswith("You can always ask")
    with pytest.raises(BadReply, match="C9"):
        editor.write_ledger(STATE, direction, variant=1)


@pytest.mark.parametrize(
    ("part", "reply", "value"),
    [
        (
            Part.PRESENTATION_SPEC,
            {"voice": "we", "level_of_formality": "plain", "avoid": ["jargon"], "preserve": []},
            PresentationSpec("we", "plain", ("jargon",)),
        ),
        (
            Part.RUBRIC,
            {"primary_goal": "Brevity", "secondary_goals": [], "non_goals": [], "stop_condition": "One page"},
            Rubric("Brevity", stop_condition="One page"),
        ),
        (Part.GAP_POLICY, {"close_in_text": ["terms"], "extract_candidate": []}, GapPolicy(("terms",))),
    ],
)
def test_a_small_part_is_rewritten_alone(server, part, reply, value):
    server.says(reply)
    ledger = ServerEditor(server.client()).write_ledger(STATE, Direction(part, "Change it."))
    assert ledger == replace(STATE.ledger, **{part: value})


@pytest.mark.parametrize(("section", "target", "at_risk"), [("refunds", "Refunds", ()), ("Fares", "", ("C1",))])
def test_the_next_step_names_a_real_section_and_no_condition_that_is_not_there(server, section, target, at_risk):
    server.says(
        {"weakness": "Wordy.", "intent": "Cut.", "section": section, "stop_condition_met": True, "polish_only": False}
    )
    step = ServerEditor(server.client()).next_step(STATE, "", [Round(TRIM, False, "C1 drifted")])
    assert (step.direction.target, step.direction.claims_at_risk, step.stop_condition_met) == (target, at_risk, False)
    assert "rejected: C1 drifted" in asked(server.requests[0])


def test_propose_makes_no_branch_from_a_reply_that_was_cut_off(server, pinned):
    server.says(completion(edits(p1="Send it to the depot."), finish="length"))
    ran = pinned.cli("propose", "a.md", "--intent", "Trim it.")
    assert (ran.code, "cut off" in ran.err) == (2, True)
    assert pinned.git("branch", "--list", "claims/*") == ""
