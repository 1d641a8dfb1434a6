import os
import sys

import pytest
from support.editing import STATUS_FILE, TIDIED, candidate, ledger_candidate, with_claim, with_span
from support.repos import DRIFT, PIN, TEXT

DRIFTED = TIDIED.replace(PIN, DRIFT)


@pytest.mark.parametrize(
    ("action", "text", "in_ledger"),
    [("--approve", DRIFTED, DRIFT), ("--restore", TIDIED, PIN), ("--retire", DRIFTED, "status: retired")],
)
def test_a_decision_on_a_candidate_is_a_commit_on_its_branch(pinned, action, text, in_ledger):
    id_ = candidate(pinned, DRIFTED)
    pinned.ok("review", id_, action, "C1", "--reason", "The new contract says so")
    assert (pinned.read("a.md"), pinned.git("status", "--porcelain")) == (TEXT, "")
    assert "Decision: accept" in pinned.git("show", f"claims/{id_}:ledgers/a.md/candidates/{id_}/verification.md")
    pinned.ok("accept", id_)
    assert pinned.read("a.md") == pinned.read(f"ledgers/a.md/candidates/{id_}/text.md") == text
    assert in_ledger in pinned.read(STATUS_FILE)
    pinned.ok("audit")


def test_a_ledger_goes_ahead_until_its_text_follows(pinned):
    id_ = ledger_candidate(pinned, with_span(DRIFT))
    assert pinned.cli("review", id_).code == 3
    pinned.ok("review", id_, "--approve", "C1", "--reason", "Now guaranteed")
    assert "The text must follow for C1" in pinned.ok("accept", id_).out
    assert "ahead" in pinned.cli("status").out
    pinned.ok("accept", candidate(pinned, TEXT.replace(PIN, DRIFT)))
    assert "ahead" not in pinned.ok("status").out


def test_a_branch_catches_up_with_a_changed_ledger_first(pinned):
    id_ = candidate(pinned, DRIFTED)
    pinned.ok("accept", ledger_candidate(pinned, with_claim("C2", "The desk answers by email.")))
    pinned.ok("review", id_, "--approve", "C1", "--reason", "Now guaranteed")
    pinned.ok("accept", id_)
    assert DRIFT in pinned.read(STATUS_FILE) and "C2" in pinned.read(STATUS_FILE)


def test_without_a_terminal_it_lists_and_never_asks(pinned):
    pinned.write("a.md", DRIFTED)
    ran = pinned.cli("review", input="a\nWhy not\n")
    assert ran.code == 1 and "may → will" in ran.out
    assert pinned.git("status", "--porcelain") == "M a.md"
    assert pinned.cli("review", "--approve", "C9", "--reason", "Yes").code == 2
    assert pinned.cli("review", "--approve", "C1").code == 2


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
def test_one_key_for_each_claim_in_a_terminal(pinned):
    import pexpect

    spans = {"C2": "The desk usually answers by email.", "C3": "Parcels weigh at most five kilos."}
    text = TEXT.replace("desk answers by email.", f"desk usually answers by email.\n\n{spans['C3']}")
    pinned.write("a.md", text)
    pinned.write(STATUS_FILE, with_claim("C3", spans["C3"], with_claim("C2", spans["C2"])))
    pinned.commit()
    pinned.write("a.md", text.replace(PIN, DRIFT).replace("usually", "always").replace("five", "nine"))

    env = os.environ | {"NO_COLOR": "1", "COLUMNS": "100"}
    child = pexpect.spawn(sys.executable, ["-m", "gitclaims", "review"], cwd=pinned.root, env=env, encoding="utf-8")
    child.timeout, child.delaybeforesend = 120, 0.3
    child.expect(f"{PIN} +│ {DRIFT}")
    child.expect("quit")
    child.send("a")
    child.expect("Reason")
    child.sendline("Now guaranteed")
    for position, key in (("2/3", "r"), ("3/3", "s")):
        child.expect(position)
        child.expect("quit")
        child.send(key)
    child.expect(pexpect.EOF)

    assert child.wait() == 1
    assert pinned.read("a.md") == text.replace(PIN, DRIFT).replace("five", "nine")
    assert DRIFT in pinned.read(STATUS_FILE)
