"""No command replaces what it was not told to, or shows a file to more people than before."""

import json
import os
import select
import shutil
import subprocess
import sys

import pytest

from tests import toy
from tests.running import ROOT, cli, fails, python, succeeds


@pytest.fixture(
    params=["tag.jsonl", "tag.csv", "tag.xlsx", "redact.txt", "convert.conll", "evaluate.html"]
)
def command(request, lexicon, corpus, tmp_path):
    """A command that writes a file, and that file."""
    output = tmp_path / request.param
    arguments = {
        "convert": [corpus / "dev.tsv", output, "--drop"],
        "evaluate": ["--model", lexicon, "--data", corpus, "--report", output],
    }.get(output.stem, ["--model", lexicon, "--text", "Ida", "--output", output])
    return [output.stem, *arguments], output


def test_a_file_is_replaced_only_when_asked_and_keeps_its_mode(command):
    arguments, output = command
    output.write_text("mine")
    output.chmod(0o600)
    assert "--overwrite" in fails(*arguments)
    assert output.read_text() == "mine"
    succeeds(*arguments, "--overwrite")
    assert output.read_bytes() != b"mine"
    assert output.stat().st_mode & 0o777 == 0o600


def test_a_new_file_gets_the_usual_rights(command, tmp_path):
    arguments, output = command
    succeeds(*arguments)
    (tmp_path / "usual").touch()
    assert output.stat().st_mode == (tmp_path / "usual").stat().st_mode


@pytest.mark.parametrize("command", ["train", "export"])
def test_overwriting_a_model_keeps_the_users_files(command, exported, lexicon, corpus, tmp_path):
    folder = shutil.copytree(exported, tmp_path / "m")
    own = [".git/HEAD", "notes.md", "int8/notes.md", "data/train.tsv"]
    for name in own:
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text("mine")
    source = ["--arch", "lexicon", "--data", corpus] if command == "train" else ["--model", lexicon]
    succeeds(command, *source, "--output", folder, "--overwrite")
    assert [(folder / name).read_text() for name in own] == ["mine"] * 4
    assert not list(folder.rglob("*.safetensors"))


def test_an_export_does_not_replace_a_users_readme(lexicon, tmp_path):
    (shutil.copytree(lexicon, tmp_path / "m") / "README.md").write_text("mine")
    assert "README.md" in fails(
        "export", "--model", lexicon, "--output", tmp_path / "m", "--overwrite"
    )
    assert (tmp_path / "m/README.md").read_text() == "mine"


def test_a_second_model_is_refused(lexicon):
    result = cli("tag", "--model", lexicon, "--model", "small", "--text", "a")
    assert (result.code, "--model is given twice" in result.err) == (2, True)


def test_csv_rows_end_alike_where_the_system_translates_line_ends(lexicon):
    code = f"""
import sys
from eigenname.cli.main import main
sys.stdout.reconfigure(newline="\\r\\n")
main(["tag", "--model", {str(lexicon)!r}, "--text", "Ida", "--format", "csv"])"""
    written = subprocess.check_output([sys.executable, "-c", code])
    assert (written.count(b"\r\n"), written.count(b"\r\r")) == (2, 0)


def test_a_log_file_gets_no_progress_bar(quick, tmp_path):
    assert "it/s" not in python("train.py", *quick, "--epochs", 1, "--output", tmp_path).stderr


@pytest.mark.parametrize("kind", ["lines", "jsonl"])
def test_a_slow_pipe_is_answered_line_by_line(kind, lexicon):
    command = [sys.executable, "inference.py", "--model", lexicon, "--input-format", kind]
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
    with subprocess.Popen(command, cwd=ROOT, env=environment, **pipes) as process:
        for text in ("Nora wohnt in Köln.", toy.NESTED):
            line = text if kind == "lines" else json.dumps({"text": text})
            process.stdin.write(f"{line}\n".encode())
            assert select.select([process.stdout], [], [], 60)[0]
            assert json.loads(process.stdout.readline())["text"] == text
        process.stdin.close()
    assert process.returncode == 0
