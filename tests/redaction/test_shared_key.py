"""Several processes that use one key file."""

import json
import subprocess
from contextlib import ExitStack

from tests import toy
from tests.running import start_cli, succeeds


def test_concurrent_runs_restore_their_own_text(lexicon, tmp_path):
    key = ["--key", tmp_path / "key.json"]
    texts = [f"{person} wohnt hier." for person in [*toy.PEOPLE, "a@example.org"]]
    with ExitStack() as stack:
        processes = [
            stack.enter_context(start_cli("redact", "--model", lexicon, "--text", text, *key))
            for text in texts
        ]
        outputs = [process.communicate(timeout=120)[0].rstrip("\n") for process in processes]
    assert [process.returncode for process in processes] == [0] * len(texts)
    assert len(json.loads((tmp_path / "key.json").read_text())) == len(texts)
    assert [succeeds("restore", "--text", text, *key).out[:-1] for text in outputs] == texts
    assert [path.name for path in tmp_path.iterdir()] == ["key.json"]


def test_waiting_run_continues_with_key_of_killed_run(lexicon, tmp_path):
    command = ["redact", "--model", lexicon, "--key", tmp_path / "key.json"]
    with start_cli(*command, "--input-format", "lines", stdout=subprocess.DEVNULL) as first:
        # The first run answers in blocks, and holds the lock while it waits for more input.
        while not (tmp_path / "key.json").exists():
            first.stdin.write("Ida\n" * 1000)
            first.stdin.flush()
        with start_cli(*command, "--text", "Nora und Ida") as second:
            assert "Waiting for another run" in second.stderr.readline()
            first.kill()
            assert second.communicate(timeout=60)[0] == "[PER_2] und [PER_1]\n"


def test_restore_reads_key_that_is_written_after_it_starts(tmp_path):
    key = ["--key", tmp_path / "key.json"]
    with start_cli("restore", *key) as restore:
        with start_cli("redact", "--model", "small", *key, stdout=restore.stdin) as redact:
            redact.communicate("Anna Weber wohnt in Köln.", timeout=60)
        assert restore.communicate(timeout=60) == ("Anna Weber wohnt in Köln.", "")
