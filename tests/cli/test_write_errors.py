"""A full disk gives one message that names the output."""

import json
from pathlib import Path

import openpyxl
import pytest

from tests import toy
from tests.running import environment, run_cli_process


@pytest.fixture
def input_directory(tmp_path):
    (directory := tmp_path / "in").mkdir()
    texts = [f"[PER_1] {index}: {text}" for index, text in enumerate(toy.texts(4000))]
    (directory / "long.txt").write_text("\n".join(texts), encoding="utf-8")
    (directory / "short.txt").write_text(texts[0], encoding="utf-8")
    workbook = openpyxl.Workbook()
    for text in ("text", *texts):
        workbook.active.append([text])
    workbook.save(directory / "table.xlsx")
    (directory / "key.json").write_text(json.dumps({"[PER_1]": "Zyprian"}))
    return directory


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
@pytest.mark.parametrize("name", ["short.txt", "long.txt"])
@pytest.mark.parametrize("command", ["redact", "restore", "tag"])
def test_full_standard_output_reports_write_error(command, name, lexicon, input_directory):
    options = (
        ["--key", input_directory / "key.json"] if command == "restore" else ["--model", lexicon]
    )
    with Path("/dev/full").open("w") as full_device:
        result = run_cli_process(command, input_directory / name, *options, stdout=full_device)
    expected = "eigenname: error: Cannot write standard output: No space left on device.\n"
    assert (result.code, result.err) == (1, expected)


@pytest.mark.parametrize(
    ("command", "input_name", "output_name"),
    [
        ("restore", "table.xlsx", "out.xlsx"),
        ("restore", "long.txt", "out.txt"),
        ("restore", ".", "out"),
        ("redact", "long.txt", "out.txt"),
    ],
)
def test_failed_write_names_output_and_leaves_no_file(
    command, input_name, output_name, lexicon, input_directory, tmp_path
):
    (work_directory := tmp_path / "work").mkdir()
    options = (
        ["--key", input_directory / "key.json"] if command == "restore" else ["--model", lexicon]
    )
    output = work_directory / output_name
    result = run_cli_process(
        *(command, input_directory / input_name, *options, "--output", output),
        max_file_bytes=20_000,
        env=environment(TMPDIR=work_directory),
    )
    expected = f"eigenname: error: Cannot write {output}: File too large.\n"
    assert (result.code, result.err) == (1, expected)
    assert list(work_directory.iterdir()) == []


def test_failed_workbook_of_tag_reports_write_error(lexicon, tmp_path):
    (temporary_directory := tmp_path / "tmp").mkdir()
    output = tmp_path / "out.xlsx"
    result = run_cli_process(
        *("tag", "--model", lexicon, "--text", "Ida", "--output", output),
        max_file_bytes=2_000,
        env=environment(TMPDIR=temporary_directory),
    )
    assert (result.code, "Traceback" in result.err) == (1, False)
    assert result.err.endswith(f"Cannot write {temporary_directory}: File too large.\n")
    assert list(temporary_directory.iterdir()) == []
