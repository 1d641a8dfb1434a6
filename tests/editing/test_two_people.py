"""An author and a reviewer, each with a clone of one bare remote, go through the whole loop."""

from support.editing import STATUS_FILE, candidate, ledger_candidate
from support.keys import new_key
from support.repos import STATUS, Project

FIRM, WEAK = "Refunds always arrive within ten days.", "Refunds usually arrive within ten days."
TEXT = f"# Returns\n\nSend the parcel to the depot.\n\n{FIRM}\n"
LEDGER = STATUS.replace("Refunds may take ten days.", FIRM)


def test_the_whole_story_reaches_a_third_clone(tmp_path):
    remote = Project.create(tmp_path / "remote.git", "--bare")
    author, reviewer = (remote.clone(tmp_path / name, user=name) for name in ("Author", "Reviewer"))
    (authors_key, authors_line), (reviewers_key, reviewers_line) = (
        new_key(tmp_path, n) for n in ("Author", "Reviewer")
    )
    author.write("a.md", TEXT)
    author.write(STATUS_FILE, LEDGER)
    author.write(".gitclaims.yaml", "format: 1\npolicy:\n  approvers: 1\n")
    author.write("ledgers/allowed_signers", authors_line + reviewers_line)
    author.commit("Pin the refund period")
    author.git("push", "-q", "origin", "main")
    reviewer.git("pull", "-q", "origin", "main")
    for clone in (author, reviewer):
        clone.ok("init")

    def hand_over(id_):
        author.git("push", "-q", "--no-verify", "origin", f"claims/{id_}")
        reviewer.git("fetch", "-q")

    def publish(giver, taker):
        giver.git("push", "-q", "origin", "main")
        taker.git("pull", "-q", "--ff-only", "origin", "main")

    tidied = TEXT.replace("the depot", "our depot")
    hand_over(tidy := candidate(author, tidied, intent="Say whose depot"))
    assert tidy in reviewer.ok("status").out
    reviewer.ok("accept", tidy)
    publish(reviewer, author)

    hand_over(drift := candidate(author, tidied.replace("ten days", "thirty days"), intent="Buy time"))
    assert reviewer.cli("accept", drift).code == 1
    reviewer.ok("reject", drift, "--reason", "Customers were promised ten")
    publish(reviewer, author)

    weaken = ledger_candidate(author, LEDGER.replace(FIRM, WEAK), intent="Allow for bank holidays")
    author.git("config", "gitclaims.signingKey", authors_key)
    assert author.cli("review", weaken, "--approve", "C1", "--reason", "I approve of myself").code == 3
    assert author.cli("accept", weaken).code == 3
    hand_over(weaken)
    reviewer.ok("review", weaken, "--approve", "C1", "--reason", "Banks do close", "--key", reviewers_key)
    reviewer.git("push", "-q", "origin", f"claims/{weaken}")
    author.git("fetch", "-q")
    author.ok("accept", weaken)
    assert "ahead" in author.cli("status").out
    publish(author, reviewer)

    hand_over(follow := candidate(author, tidied.replace(FIRM, WEAK), intent="Follow the ledger"))
    reviewer.git("merge", "--squash", f"origin/claims/{follow}")
    assert reviewer.try_commit().code == 0
    publish(reviewer, author)

    third = remote.clone(tmp_path / "third", "--single-branch")
    assert third.read("a.md") == tidied.replace(FIRM, WEAK)
    assert third.ok("audit", "--format", "json").json["verdict"] == "pass"
    edits = third.ok("log", "--format", "json").json["edits"]
    assert [(edit["id"], edit["decision"]) for edit in edits] == [
        (follow, "merged"),
        (weaken, "accepted"),
        (drift, "rejected"),
        (tidy, "accepted"),
    ]
    assert edits[1]["operations"] == ["weaken C1"]
    assert (edits[2]["reason"], edits[2]["decided_by"]) == (
        "Customers were promised ten",
        "Reviewer <reviewer@example.com>",
    )
    blame = third.ok("blame", "a.md", "C1").out
    assert all(words in blame for words in (FIRM, WEAK, "Reviewer", "Banks do close"))
    assert "thirty" not in blame
    assert "ahead" not in third.ok("status").out
