import pytest
from support.repos import DRIFT, PIN, REWORDED, STATUS, TEXT, cli

from gitclaims import GitclaimsError, compare, load_ledger


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "old.md").write_text(TEXT)
    (tmp_path / "new.md").write_text(TEXT.replace(PIN, DRIFT).replace("Send the", "Send  the"))
    (tmp_path / "status.yaml").write_text(STATUS)
    return tmp_path


def test_the_api_and_the_json_agree(folder):
    report = compare(TEXT, (folder / "new.md").read_text(), load_ledger(folder / "status.yaml"))
    ran = cli("compare", "old.md", "new.md", "--ledger", "status.yaml", "--format", "json", cwd=folder)
    assert (ran.code, ran.json["verdict"], report.verdict) == (1, "fail", "fail")
    assert [(c["id"], c["verdict"]) for c in ran.json["claims"]] == [(c.id, c.verdict) for c in report.claims]
    assert compare(TEXT, TEXT.replace(PIN, REWORDED)).verdict == "pass"
    with pytest.raises(GitclaimsError, match="unknown syntax"):
        compare(TEXT, TEXT, syntax="latex")


def test_salvage_keeps_the_rest_of_the_edit_and_the_files_form(folder):
    (folder / "new.md").write_bytes((folder / "new.md").read_text().replace("\n", "\r\n").encode("utf-16"))
    assert cli("compare", "old.md", "new.md", "--salvage", "out.md", cwd=folder).code == 1
    expected = TEXT.replace("Send the", "Send  the").replace("\n", "\r\n").encode("utf-16")
    assert (folder / "out.md").read_bytes() == expected


def test_standard_input(folder):
    assert cli("compare", "old.md", "-", cwd=folder, input=TEXT.replace(PIN, DRIFT)).code == 1
    assert cli("compare", "-", "old.md", cwd=folder, input=TEXT).code == 0


def test_revisions(pinned):
    pinned.git("switch", "-qc", "terms")
    pinned.edit("a.md", PIN, DRIFT)
    pinned.commit()
    assert "may → will" in pinned.cli("compare", "main:a.md", "terms:a.md").out
    assert pinned.cli("compare", "HEAD~1:a.md", "a.md", "--ledger", "main:ledgers/a.md/status.yaml").code == 1
    assert cli("compare", "HEAD:../a.md", "../a.md", cwd=pinned.root / "ledgers").code == 0
    assert pinned.cli("compare", "main:b.md", "a.md").code == pinned.cli("compare", "nope:a.md", "a.md").code == 2


@pytest.mark.parametrize(("name", "content"), [("b.md", b"\x89PNG\0\0\1"), ("b.docx", b"Text"), ("b.md", None)])
def test_what_cannot_be_read_is_named(folder, name, content):
    if content:
        (folder / name).write_bytes(content)
    ran = cli("compare", "old.md", name, "--salvage", "out.md", cwd=folder)
    assert (ran.code, ran.out, (folder / "out.md").exists()) == (2, "", False)
    assert name in ran.err
