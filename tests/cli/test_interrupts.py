"""Ctrl-C, closed pipes and abandoned loops, in real processes."""

import os
import signal
import time
from contextlib import suppress

import pytest

import eigenname
from tests import toy
from tests.running import free_port, python, start_cli

# A first result comes just before the next block's batches are queued, which is when a crash was
# possible. A longer or shorter delay cannot make a test fail.
QUEUEING_SECONDS = 0.2


@pytest.fixture(scope="module")
def input_path(tmp_path_factory):
    """Distinct lines, so that `base` has batches queued long after its first result."""
    eigenname.load("base")
    path = tmp_path_factory.mktemp("interrupts") / "lines.txt"
    lines = (f"Am Tag {index} {text}\n" for index, text in enumerate(toy.texts(20_000)))
    path.write_text("".join(lines), encoding="utf-8")
    return path


@pytest.mark.parametrize("module", ["numpy", "onnxruntime", "tokenizers"])
def test_sigint_during_import_exits_with_130(module):
    # This option logs each finished import, which shows when `module` is partly imported.
    with start_cli("tag", "--model", "small", interpreter_options=["-Ximporttime"]) as process:
        assert any(f" {module}." in line for line in process.stderr)
        process.send_signal(signal.SIGINT)
        assert "Traceback" not in process.stderr.read()
        assert process.wait(60) == 130


# A second signal exits at once, perhaps before the message.
@pytest.mark.parametrize(
    ("signal_count", "expected_messages"), [(1, ["Interrupted."]), (2, ["Interrupted.", ""])]
)
def test_sigint_during_inference_exits_with_130(input_path, signal_count, expected_messages):
    with start_cli("tag", input_path, "--input-format", "lines") as process:
        assert process.stdout.readline()
        time.sleep(QUEUEING_SECONDS)
        for _ in range(signal_count):
            process.send_signal(signal.SIGINT)
        messages = process.communicate(timeout=60)[1]
    assert process.returncode == 130
    assert messages.strip() in expected_messages


def test_sigint_with_progress_bar_prints_no_warning(input_path):
    controller, terminal = pytest.importorskip("pty").openpty()
    with start_cli("tag", input_path, "--input-format", "lines", stderr=terminal) as process:
        os.close(terminal)
        assert process.stdout.readline()
        process.send_signal(signal.SIGINT)
        process.communicate(timeout=60)
    screen = b""
    # Reading fails once every process has closed the terminal.
    with suppress(OSError), os.fdopen(controller, "rb", buffering=0) as stream:
        while chunk := stream.read(4096):
            screen += chunk
    assert (process.returncode, screen.split()[-1]) == (130, b"Interrupted.")


def test_sigint_stops_server_with_130(lexicon):
    with start_cli("serve", "--model", lexicon, "--port", free_port()) as process:
        assert any("The app is at" in line for line in process.stderr)
        process.send_signal(signal.SIGINT)
        assert "Traceback" not in process.communicate(timeout=60)[1]
    assert process.returncode == 130


def test_closed_pipe_exits_with_141(input_path):
    with start_cli("tag", input_path, "--input-format", "lines") as process:
        assert process.stdout.readline()
        time.sleep(QUEUEING_SECONDS)
        process.stdout.close()
        assert (process.stderr.read(), process.wait(60)) == ("", 141)


def test_tag_many_abandoned_early_exits_cleanly(input_path):
    code = f"""
import sys, time, eigenname
def print_first_document():
    for document in eigenname.load().tag_many(open(sys.argv[1], encoding="utf-8")):
        print(len(document.entities))
        time.sleep({QUEUEING_SECONDS})
        break
print_first_document()"""
    result = python("-c", code, input_path, check=False)
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout.strip().isdigit()
