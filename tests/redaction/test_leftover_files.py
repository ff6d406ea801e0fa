"""No original text stays on disk when a run is stopped by a signal."""

import json
import os
import signal

import pytest

from tests.running import environment, start_cli, succeeds

SIGNALS = [signal.SIGKILL, signal.SIGTERM, signal.SIGINT]
# More than a pipe and the model's blocks hold, so the write returns only once there are results.
LINE_COUNT = 20_000


@pytest.fixture
def work_directory(tmp_path):
    """The directory of the outputs, which is also `$TMPDIR`."""
    (directory := tmp_path / "work").mkdir()
    return directory


@pytest.fixture
def key_path(tmp_path):
    (path := tmp_path / "key.json").write_text(json.dumps({"[PER_1]": "Ida"}))
    return path


def find_files_containing(text, directory):
    return [p.name for p in directory.rglob("*") if p.is_file() and text.encode() in p.read_bytes()]


def stop_process(process, signal_number):
    process.send_signal(signal_number)
    assert process.wait(60) == (130 if signal_number == signal.SIGINT else -signal_number)


@pytest.mark.parametrize("signal_number", SIGNALS)
def test_stopped_redact_leaves_no_review(signal_number, lexicon, work_directory, key_path):
    command = ["redact", "--model", lexicon, "--input-format", "lines", "--key", key_path]
    command += ["--output", work_directory / "out.txt", "--review", work_directory / "review.html"]
    with start_cli(*command, env=environment(TMPDIR=work_directory)) as process:
        process.stdin.write("Ida wohnt seit vielen Jahren mit uns in Graz.\n" * LINE_COUNT)
        process.stdin.flush()
        stop_process(process, signal_number)
    assert find_files_containing("Ida", work_directory) == []
    assert find_files_containing("wohnt", work_directory) == []

    succeeds(*command, "--text", "Ida")
    assert sorted(path.name for path in work_directory.iterdir()) == ["out.txt", "review.html"]


@pytest.mark.parametrize("signal_number", SIGNALS)
def test_stopped_restore_leaves_no_file(signal_number, work_directory, key_path):
    command = ["restore", "--input-format", "lines", "--key", key_path]
    command += ["--output", work_directory / "out.txt"]
    with start_cli(*command, env=environment(TMPDIR=work_directory)) as process:
        process.stdin.write("[PER_1] wohnt seit vielen Jahren hier.\n" * LINE_COUNT)
        process.stdin.flush()
        stop_process(process, signal_number)
    assert list(work_directory.iterdir()) == []


def test_killed_restore_leaves_no_directory(work_directory, key_path, tmp_path):
    (tmp_path / "first.txt").write_text("[PER_1] wohnt hier.")
    os.mkfifo(tmp_path / "second.txt")
    command = ["restore", tmp_path / "first.txt", tmp_path / "second.txt", "--key", key_path]
    command += ["--output", work_directory / "out"]
    # Opening a FIFO returns when the process opens it too, which is after the first file.
    with (
        start_cli(*command, env=environment(TMPDIR=work_directory)) as process,
        (tmp_path / "second.txt").open("w"),
    ):
        stop_process(process, signal.SIGKILL)
    assert list(work_directory.iterdir()) == []
