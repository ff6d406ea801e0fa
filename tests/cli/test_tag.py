import json
import os
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from eigenname.io.decoding import decode_text
from tests import toy
from tests.running import ROOT, cli, fails, python, records

TEXT = "Ida wohnt in Köln.\r\n"


def test_a_pipe_gets_json_lines_and_nothing_else(tiny, tagger):
    result = python("inference.py", "--model", tiny, input=toy.NESTED)
    assert records(result.stdout) == [tagger.tag(toy.NESTED).to_dict()]
    assert result.stderr == ""


def test_a_terminal_gets_highlights_and_a_table_but_no_foreign_escapes(tiny):
    pty = pytest.importorskip("pty")
    screen, terminal = pty.openpty()
    command = [sys.executable, "inference.py", "--model", tiny, "--text", toy.NESTED + "\x1b[2J"]
    subprocess.run(
        command, cwd=ROOT, stdout=terminal, check=True, env=os.environ | {"TERM": "xterm"}
    )
    shown = os.read(screen, 65536).decode()
    assert "\x1b[1" in shown
    assert "└ Leipzig" in shown
    assert "\x1b[2J" not in shown


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_text_files_in_any_usual_encoding(tag, tagger, tmp_path, encoding):
    (tmp_path / "a.txt").write_bytes(TEXT.encode(encoding))
    assert records(tag(tmp_path / "a.txt")) == [tagger.tag(TEXT).to_dict()]


@given(st.text().filter(lambda text: not text.startswith("\ufeff") and "\0" not in text))
def test_valid_utf8_is_never_taken_for_anything_else(text):
    assert decode_text(text.encode(), "a") == text


WORDS = "Köln Grüße Straße für Ärztin Öl Café „ja“ – 5€ Ida wohnt in Übung müssen".split()


@given(
    st.lists(st.sampled_from(WORDS), min_size=3).map(lambda words: f"Aus Köln: {' '.join(words)}")
)
def test_german_windows_text_is_read_right(text):
    assert decode_text(text.encode("cp1252"), "a") == text


def test_a_stray_nul_is_text_and_a_binary_file_is_not(tag, tiny, tmp_path):
    (tmp_path / "a.txt").write_text(
        "Heute fährt \x1b[1;32mIda\x1b[0m nach Graz.\0" + toy.FILLER * 9, "utf-8"
    )
    assert [e["text"] for e in records(tag(tmp_path / "a.txt"))[0]["entities"]] == ["Ida", "Graz"]
    assert "is not text" in fails("tag", "--model", tiny, tiny / "learning_curve.png")


def test_json_lines_keep_their_other_fields(tag, tmp_path):
    rows = [{"id": 1, "Body": TEXT, "entities": 7}, {"id": 2, "Body": None}, {"Body": "\ud83d"}]
    (tmp_path / "a.jsonl").write_text("\n\n".join(map(json.dumps, rows)))
    tag(tmp_path / "a.jsonl", "--column", "body", "--output", tmp_path / "out.jsonl")
    first, second, third = records((tmp_path / "out.jsonl").read_text(encoding="utf-8"))
    assert (first["id"], first["input_entities"], len(first["entities"])) == (1, 7, 2)
    assert second == {"text": "", "entities": [], "id": 2, "Body": None}
    assert third["text"] == "\ud83d"


def test_lines_and_several_files(tag, tmp_path):
    (tmp_path / "a.txt").write_text("Ida\n\nNora\n")
    found = records(tag(tmp_path / "a.txt", tmp_path / "a.txt", "--input-format", "lines"))
    assert [record["text"] for record in found] == ["Ida", "", "Nora"] * 2
    assert found[0]["file"] == str(tmp_path / "a.txt")


def test_a_bad_record_is_named_and_loses_nothing(tiny, tmp_path):
    source, output = tmp_path / "a.jsonl", tmp_path / "out.jsonl"
    source.write_text('{"text": "Ida"}\n{"text": 5}\n')
    output.write_text("earlier")
    result = cli("tag", "--model", tiny, source)
    assert (result.code, len(records(result.out))) == (1, 1)
    assert "a.jsonl:2: the field 'text' is not text" in result.err
    assert "\n1;Ida;" in cli("tag", "--model", tiny, source, "--format", "csv").out
    assert ":2: " in fails("tag", "--model", tiny, source, "--output", output, "--overwrite")
    assert output.read_text() == "earlier"
    assert "also an input" in fails("tag", source, "--output", source)
    assert "No such file" in fails("tag", tmp_path / "missing.txt")


def test_a_closed_pipe_ends_it_quietly(tiny, tmp_path):
    (tmp_path / "a.txt").write_text("Ida wohnt in Graz.\n" * 5000)
    command = [sys.executable, "inference.py", "--model", tiny, "--input-format", "lines"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*command, tmp_path / "a.txt"], cwd=ROOT, **pipes) as process:
        process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == b""


def test_html_nests_entities_and_keeps_markup_as_text(tag):
    page = tag("--text", f"{toy.NESTED}\n\n<script>x</script>", "--format", "html")
    assert "Leipzig</mark></mark>" in page
    assert "<script" not in page
