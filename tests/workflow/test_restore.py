import codecs

import pytest
from support.repos import DRIFT, PIN, STATUS, TEXT

LEDGER = "ledgers/a.md/status.yaml"
POLISHED = TEXT.replace("Send the parcel", "Post the parcel")


def test_it_keeps_the_rest_of_the_edit_on_disk_and_in_the_index(pinned):
    pinned.write("a.md", POLISHED.replace(PIN, DRIFT))
    pinned.git("add", "a.md")
    pinned.edit("a.md", "# Returns", "# Sending things back")
    pinned.ok("restore", "a.md")
    assert pinned.read("a.md") == POLISHED.replace("# Returns", "# Sending things back")
    assert pinned.git("show", ":a.md") == POLISHED.strip()
    assert "Nothing to restore" in pinned.ok("restore", "a.md").out


FORMS = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "bom": lambda text: codecs.BOM_UTF8 + text.encode(),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-be": lambda text: text.encode("utf-16-be"),
    "cp1252": lambda text: text.encode("cp1252"),
    "mixed": lambda text: text.replace("\n", "\r\n", 4).encode(),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_file_keeps_its_form(pinned, form):
    text = f"---\ntitle: Café – returns\n---\n{TEXT}"
    pinned.write("a.md", FORMS[form](text))
    pinned.write(LEDGER, FORMS[form](f"# Café\n{STATUS}"))
    assert pinned.cli("check", "--worktree").code == 0
    pinned.commit()
    pinned.write("a.md", FORMS[form](text.replace(PIN, DRIFT)))
    assert pinned.cli("check", "--worktree", "--format", "json").json["findings"][0]["line"] == 8
    pinned.ok("restore", "a.md", "C1")
    assert (pinned.root / "a.md").read_bytes() == FORMS[form](text)
    pinned.ok("claim", "retire", "a.md", "C1")
    assert (pinned.root / LEDGER).read_bytes() == FORMS[form](f"# Café\n{STATUS}".replace("asserted", "retired"))


def test_git_converting_line_ends(pinned):
    pinned.git("config", "core.autocrlf", "true")
    pinned.write("a.md", FORMS["crlf"](TEXT.replace(PIN, DRIFT)))
    pinned.git("add", "a.md")
    pinned.ok("restore", "a.md")
    assert (pinned.root / "a.md").read_bytes() == FORMS["crlf"](TEXT)
    assert pinned.git("diff", "--cached") == ""


def test_it_undoes_a_ledger_edited_to_match(pinned):
    pinned.edit("a.md", PIN, DRIFT)
    pinned.edit(LEDGER, PIN, DRIFT)
    pinned.ok("restore", "a.md", "C1")
    assert (pinned.read("a.md"), pinned.read(LEDGER)) == (TEXT, STATUS)


def test_it_brings_back_a_deleted_document_and_ledger(pinned):
    pinned.git("rm", "-rq", "a.md", "ledgers")
    pinned.ok("restore", "a.md")
    assert pinned.git("status", "--porcelain") == ""


def test_it_mends_a_drift_that_is_already_committed(pinned):
    pinned.write("a.md", POLISHED.replace(PIN, DRIFT))
    pinned.commit()
    pinned.ok("restore", "a.md")
    assert pinned.read("a.md") == POLISHED


def test_a_document_that_became_a_link_is_neither_read_nor_written(pinned, tmp_path):
    (outside := tmp_path / "outside.md").write_text(TEXT.replace(PIN, DRIFT))
    (pinned.root / "a.md").unlink()
    (pinned.root / "a.md").symlink_to(outside)
    ran = pinned.cli("check", "--worktree")
    assert ran.code != 0
    assert DRIFT not in ran.text
    assert (pinned.cli("restore", "a.md").code, outside.read_text()) == (2, TEXT.replace(PIN, DRIFT))
