from support.repos import DRIFT, PIN, STATUS, TEXT


def status(project):
    return project.ok("status", "--format", "json").json


def test_a_ledger_is_ahead_until_the_text_follows(pinned):
    pinned.ok("claim", "strengthen", "a.md", "C1", DRIFT, "--reason", "Now guaranteed")
    assert [each["claim"] for each in status(pinned)["ahead"]] == ["C1"]
    pinned.commit()
    assert "ahead of their text" in pinned.ok("status").out
    pinned.ok("restore", "a.md", "C1")
    assert DRIFT in pinned.read("a.md")
    assert (status(pinned)["ahead"], status(pinned)["findings"]) == ([], [])


def test_a_drift_is_an_open_finding_even_once_committed(pinned):
    pinned.edit("a.md", PIN, DRIFT)
    assert status(pinned)["verdict"] == "fail"
    pinned.commit()
    assert ([each["claim"] for each in status(pinned)["findings"]], status(pinned)["ahead"]) == (["C1"], [])
    assert "pass" not in pinned.ok("status").out


def test_open_candidates_and_shared_claims(pinned, tmp_path):
    pinned.write("b.md", TEXT)
    pinned.write("ledgers/b.md/status.yaml", STATUS)
    pinned.commit()
    (tmp_path / "edit.md").write_text(TEXT.replace("Send the", "Post the"))
    proposed = pinned.cli("propose", "a.md", "--intent", "Plainer", "--from", tmp_path / "edit.md", "--format", "json")
    found = status(pinned)
    assert [each["id"] for each in found["candidates"]] == [proposed.json["id"]]
    assert [(each["kind"], each["document"], each["other_document"]) for each in found["overlaps"]] == [
        ("duplicate", "a.md", "b.md")
    ]


def test_an_empty_repository(project):
    assert "gitclaims track" in project.ok("status").out
