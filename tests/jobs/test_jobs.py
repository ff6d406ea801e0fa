"""Long jobs: stopped, resumed, and spread over Ray's workers."""

import json
import os
import shutil
import signal
import subprocess
import sys
from contextlib import suppress

import psutil
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

import eigenname
from tests import toy
from tests.running import ROOT, cli, environment, python, records, start_cli, succeeds, wait_until

ROWS = [{"id": n, "text": text} for n, text in enumerate(toy.texts(60_000))]
LOCAL_RAY = {"RAY_ADDRESS": "", "RAY_OVERRIDE_RESOURCES": '{"CPU": 2}'}


def write(path, rows):
    path.write_text("\n".join(map(json.dumps, rows)))
    return path


def start(*arguments, **options):
    command = [sys.executable, "inference.py", *map(str, arguments)]
    return subprocess.Popen(command, cwd=ROOT, **options)


def has_begun(folder, pattern):
    with suppress(FileNotFoundError):
        return any(path.stat().st_size for path in folder.glob(pattern))


@pytest.fixture(scope="module")
def tagged(lexicon):
    documents = eigenname.load(lexicon).tag_many(row["text"] for row in ROWS)
    return [row | document.to_dict() for row, document in zip(ROWS, documents, strict=True)]


@pytest.mark.parametrize("stop", [signal.SIGKILL, signal.SIGINT])
def test_a_stopped_job_resumes(stop, lexicon, tagged, tmp_path):
    output = tmp_path / "out.jsonl"
    command = ["--model", lexicon, write(tmp_path / "a.jsonl", ROWS), "--output", output]
    with start_cli("tag", *command) as process:
        wait_until(lambda: has_begun(tmp_path, "*.unfinished/*.jsonl"))
        process.send_signal(stop)
        assert "Traceback" not in process.communicate()[1]
    assert process.returncode == (130 if stop == signal.SIGINT else -stop)
    assert not output.exists()
    assert "Resuming after" in succeeds("tag", *command).err
    assert records(output.read_text("utf-8")) == tagged
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a.jsonl", "out.jsonl"]


def test_work_before_a_bad_record_is_kept_but_never_a_stale_answer(lexicon, tagged, tmp_path):
    source, output = write(tmp_path / "a.jsonl", [*ROWS[:5], "bad"]), tmp_path / "out.jsonl"
    command = ["tag", "--model", lexicon, source, "--output", output]
    messages = cli(*command).err
    [kept] = tmp_path.glob("*.unfinished/*.jsonl")
    assert "a.jsonl:6: expected a JSON object" in messages
    assert str(kept) in messages
    assert records(kept.read_text("utf-8")) == tagged[:5]
    assert "Resuming" not in cli(*command, "--labels", "PER").err
    write(source, [*ROWS[:3], ROWS[9]])
    assert "Resuming after 3 documents" in succeeds(*command).err
    assert records(output.read_text("utf-8")) == [*tagged[:3], tagged[9]]


def test_a_terminal_shows_progress(lexicon, tmp_path):
    pty, termios = pytest.importorskip("pty"), pytest.importorskip("termios")
    screen, terminal = pty.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    source = write(tmp_path / "a.jsonl", ROWS[:9])
    assert start("--model", lexicon, source, stdout=subprocess.DEVNULL, stderr=terminal).wait() == 0
    assert "Tagging:" in os.read(screen, 65536).decode()


def test_on_ray_every_row_comes_out_once_though_a_worker_is_killed(lexicon, tagged, tmp_path):
    (tmp_path / "in").mkdir()
    for shard in range(3):
        write(tmp_path / f"in/{shard}.jsonl", ROWS[shard::4] * 3)
    pq.write_table(pa.Table.from_pylist(ROWS[3::4] * 3), tmp_path / "in/3.parquet")
    command = ["--ray", tmp_path / "in", "--model", lexicon, "--output", tmp_path / "out"]

    def writers():
        found = []
        for child in psutil.Process(process.pid).children(recursive=True):
            with suppress(psutil.Error):
                found += [child] * any(".unfinished" in file.path for file in child.open_files())
        return found

    def kill_one_of_two():
        assert process.poll() is None
        working = writers()
        if len(working) == 2 and has_begun(tmp_path, "out.unfinished/*.unfinished/*.jsonl"):
            working[0].kill()
            return True
        return False

    process = start(*command, env=environment(**LOCAL_RAY))
    try:
        wait_until(kill_one_of_two)
        assert process.wait(240) == 0
    finally:
        process.kill()
    for shard in range(4):
        assert records((tmp_path / f"out/{shard}.jsonl").read_text("utf-8")) == tagged[shard::4] * 3
    assert sorted(path.name for path in tmp_path.iterdir()) == ["in", "out"]


def test_finished_shards_outlive_a_run_that_fails_at_its_end(lexicon, tmp_path, monkeypatch):
    from eigenname.jobs import shards

    def run_here_while_the_output_is_taken(job, work):
        batch = {name: [shard[name] for shard in work] for name in work[0]}
        shards._ShardTagger(job)(batch)
        (tmp_path / "out").mkdir()
        (tmp_path / "out/other.txt").touch()
        return []

    monkeypatch.setattr(shards, "_run", run_here_while_the_output_is_taken)
    command = ["tag", "--ray", "--model", lexicon, "--output", tmp_path / "out"]
    assert "not an empty folder" in cli(*command, write(tmp_path / "a.jsonl", ROWS[:3])).err
    [finished] = tmp_path.glob("out.unfinished/a-*.jsonl")
    shutil.rmtree(tmp_path / "out")
    cli(*command, write(tmp_path / "b.jsonl", ROWS[:3]))
    assert len(records(finished.read_text("utf-8"))) == 3


def test_the_callable_for_map_batches(lexicon, tagged, tmp_path):
    rows = [{"id": 0, "text": None}, *ROWS[1:50]]
    code = f"""
from eigenname.jobs.batches import BatchTagger
from eigenname.jobs.cluster import connected, ray
with connected():
    ray.data.from_items({rows!r}, override_num_blocks=4).map_batches(
        BatchTagger, fn_constructor_args=[{str(lexicon)!r}], batch_format="pyarrow",
        compute=ray.data.ActorPoolStrategy(size=1),
    ).write_parquet({str(tmp_path)!r})"""
    python("-c", code, env=environment(**LOCAL_RAY))
    empty, *found = pq.read_table(tmp_path).sort_by("id").to_pylist()
    assert empty["entities"] == []
    for row, wanted in zip(found, tagged[1:50], strict=True):
        assert row["entities"] == [entity | {"fragments": None} for entity in wanted["entities"]]
