import pytest
from hypothesis import given
from hypothesis import strategies as st

from eigenname import EigennameError
from eigenname.io.decoding import decode_text
from eigenname.io.files import lines_of
from tests.running import fails, records, succeeds


@pytest.mark.parametrize("before", [1, 50_000])
def test_a_stray_byte_is_refused_with_its_line(before):
    content = "Frau Möller\n".encode() * before + b"K\xf6ln\n" + "Grüße\n".encode()
    with pytest.raises(EigennameError, match=f"a.txt:{before + 1}: "):
        decode_text(content, "a.txt")


def test_utf8_far_down_a_windows_file_is_refused_and_not_garbled():
    with pytest.raises(EigennameError, match=r"a\.txt:\d+: "):
        decode_text("Köln grüßt\n".encode("cp1252") * 50_000 + "Möller\n".encode(), "a.txt")


def test_the_encoding_can_be_named(lexicon, tmp_path):
    (tmp_path / "a.txt").write_bytes("Łódź".encode("cp1250"))
    command = ["tag", "--model", lexicon, tmp_path / "a.txt", "--encoding"]
    assert records(succeeds(*command, "cp1250").out)[0]["text"] == "Łódź"
    assert "a.txt:1: this is not valid utf-8" in fails(*command, "utf-8")
    assert "Unknown encoding" in fails(*command, "base64")


@given(st.lists(st.text("ab\r\n")))
def test_lines_do_not_depend_on_how_the_text_arrives(pieces):
    assert list(lines_of(pieces, "a")) == "".join(pieces).splitlines(keepends=True)
