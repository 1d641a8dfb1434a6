import codecs

import pytest

from gitclaims.errors import GitclaimsError
from gitclaims.store.text import MAX_FILE_BYTES, decode, syntax_of

TEXT = "Crème brûlée – €5\nIt’s warm.\n"


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_every_form_reads_alike_and_is_written_back(encoding, newline):
    text = TEXT + "A plain line follows, as most lines are. " * 9
    data = text.replace("\n", newline).encode(encoding)
    read = decode(data, "a.md")
    assert (read.text, read.form.encode(read.text)) == (text, data)


@pytest.mark.parametrize(
    "data",
    [
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
        b"%PDF-1.7\n",
        b"PK\3\4\x14\0\6\0",
        bytes(range(256)),
        "é is sound, ".encode() + b"\xe9 is not",
        codecs.BOM_UTF16_LE + b"a",
        b"a" * (MAX_FILE_BYTES + 1),
    ],
    ids=["png", "pdf", "zip", "noise", "damaged", "truncated", "huge"],
)
def test_what_is_not_text_is_refused_by_name(data):
    with pytest.raises(GitclaimsError, match=r"^a\.md"):
        decode(data, "a.md")


def test_a_character_that_the_encoding_lacks_is_not_dropped():
    with pytest.raises(GitclaimsError, match="cp1252"):
        decode(TEXT.encode("cp1252"), "a.md").form.encode("10⁶")


def test_syntax_comes_from_the_suffix():
    assert [syntax_of(name) for name in ("A.MD", "a.mdx", "a.rst", "v1.2/NOTICE")] == ["markdown"] * 2 + ["rst", "text"]
    with pytest.raises(GitclaimsError, match=r"a\.docx: the format \.docx"):
        syntax_of("a.docx")
