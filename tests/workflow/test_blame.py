from support.repos import DRIFT, PIN, REWORDED


def story(project, *options):
    [claim] = project.ok("blame", "a.md", "C1", "--format", "json", *options).json["claims"]
    return [(event["action"], event["wording"], event["by"].split()[0], event["reason"]) for event in claim["history"]]


def test_every_wording_survives_a_squash(pinned):
    pinned.edit("a.md", PIN, REWORDED)
    pinned.commit("Polish")
    pinned.git("switch", "-qc", "terms")
    pinned.become("Editor")
    for old, new, reason in [("might", "will", "Guaranteed"), ("ten", "five", "Faster bank")]:
        pinned.edit("a.md", old, new)
        pinned.ok("approve", "a.md", "C1", "--reason", reason)
        pinned.commit()
    pinned.git("switch", "-q", "main")
    pinned.become("Reviewer")
    pinned.git("merge", "-q", "--squash", "terms")
    pinned.commit("Squash")
    pinned.ok("claim", "remove", "a.md", "C1", "--reason", "Obsolete")
    pinned.commit()
    assert story(pinned) == [
        ("pin", PIN, "Author", "Pin the refund period"),
        ("text", REWORDED, "Author", "Polish"),
        ("reword", DRIFT, "Editor", "Guaranteed"),
        ("reword", DRIFT.replace("ten", "five"), "Editor", "Faster bank"),
        ("remove", "", "Reviewer", "Obsolete"),
    ]
    assert "text" not in [event[0] for event in story(pinned, "--ledger-only")]


def test_a_ledger_edit_is_unapproved_until_a_later_commit_approves_it(pinned):
    pinned.edit("ledgers/a.md/status.yaml", PIN, DRIFT)
    pinned.commit("Quietly")
    assert story(pinned)[-1] == ("unapproved", DRIFT, "Author", "Quietly")
    pinned.ok("approve", "a.md", "C1", "--base", "HEAD~1", "--reason", "Meant")
    pinned.commit()
    assert story(pinned)[1:] == [("reword", DRIFT, "Author", "Meant")]


def test_unknown_names(pinned):
    assert pinned.cli("blame", "a.md", "C9").code == pinned.cli("blame", "b.md").code == 2
