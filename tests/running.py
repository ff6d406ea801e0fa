"""Runs the product as users do: as a command, and as a server on loopback."""

import contextlib
import io
import json
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import time
import urllib.request
from http.client import HTTPConnection
from pathlib import Path
from types import SimpleNamespace

import pytest

from eigenname.cli.commands import run_command

ROOT = Path(__file__).parent.parent
SHARED = ROOT.parent / "shared" / "data"
needs_corpora = pytest.mark.skipif(
    not SHARED.exists(), reason="needs the corpora in ../shared/data, which are not in the repo"
)


def cli(*arguments):
    """A command in this process, which spares the imports."""
    out, err = io.TextIOWrapper(io.BytesIO(), "utf-8"), io.StringIO()
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
        try:
            code = run_command([str(argument) for argument in arguments])
        except SystemExit as usage_exit:
            code = usage_exit.code
    out.flush()
    return SimpleNamespace(code=code, out=out.buffer.getvalue().decode(), err=err.getvalue())


def succeeds(*arguments):
    result = cli(*arguments)
    assert result.code == 0, result.err
    return result


def fails(*arguments):
    """The one message of a command that must fail."""
    result = cli(*arguments)
    assert result.code == 1
    assert result.err.count("eigenname: error: ") == 1
    return result.err.partition("eigenname: error: ")[2]


def records(output):
    return [json.loads(line) for line in output.split("\n") if line]


def environment(**changes):
    return os.environ | {name: str(value) for name, value in changes.items()}


def python(*arguments, cwd=ROOT, env=None, executable=sys.executable, check=True, **options):
    command = [executable, *map(str, arguments)]
    result = subprocess.run(
        command, cwd=cwd, env=env, capture_output=True, text=True, timeout=600, **options
    )
    assert not (check and result.returncode), result.stderr
    return result


@contextlib.contextmanager
def start_cli(*arguments, interpreter_options=(), max_file_bytes=None, **options):
    """Start `eigenname` in a process of its own, with pipes, and kill it at the end."""

    def prepare_process():
        # A test run in the background passes an ignored SIGINT on to its children.
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        if max_file_bytes is not None:
            import resource

            resource.setrlimit(resource.RLIMIT_FSIZE, (max_file_bytes, max_file_bytes))

    command = [sys.executable, *interpreter_options, "-m", "eigenname", *map(str, arguments)]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    options = pipes | {"cwd": ROOT, "encoding": "utf-8", "preexec_fn": prepare_process} | options
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.kill()


def run_cli_process(*arguments, **options):
    """Run `eigenname` to its end in a process of its own."""
    with start_cli(*arguments, **options) as process:
        out, err = process.communicate(timeout=120)
    return SimpleNamespace(code=process.returncode, out=out, err=err)


def post(url, body, headers=None, path="/inference"):
    connection = HTTPConnection(url.removeprefix("http://"))
    body = json.dumps(body) if isinstance(body, dict) else body
    connection.request("POST", path, body, headers or {})
    with connection.getresponse() as response:
        return response.status, json.load(response)


def run_samples(card, cwd):
    samples = re.findall(r"```python\n(.*?)```", card, re.DOTALL)
    assert len(samples) == 2
    return [python("-c", sample, cwd=cwd).stdout for sample in samples]


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_until(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)


class _Address(str):
    def __new__(cls, url, process):
        address = super().__new__(cls, url)
        address.process = process
        return address


@contextlib.contextmanager
def app_server(cwd, log, **settings):
    """`python app.py` in `cwd`. Yields its address, which also carries its `process`."""
    port = free_port()
    url = f"http://127.0.0.1:{port}"
    with log.open("w") as output:
        env = environment(GRADIO_SERVER_PORT=port, **settings)
        process = subprocess.Popen(
            [sys.executable, "app.py"], cwd=cwd, env=env, stdout=output, stderr=output
        )

    def is_up():
        assert process.poll() is None, log.read_text()
        return "The app is at" in log.read_text()

    try:
        wait_until(is_up)
        urllib.request.urlopen(f"{url}/health").close()
        yield _Address(url, process)
    finally:
        process.kill()
        process.wait()


@contextlib.contextmanager
def browser(url, **page_options):
    """Chromium, at `url`. The page may ask for nothing that lies elsewhere."""
    from playwright.sync_api import expect, sync_playwright

    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        pytest.skip("needs Chromium on the PATH")
    requested = []
    with sync_playwright() as playwright:
        only_loopback = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        page = playwright.chromium.launch(executable_path=chromium, args=[only_loopback]).new_page(
            **page_options
        )
        page.on("request", lambda request: requested.append(request.url))
        expect.set_options(timeout=30_000)
        page.goto(url)
        yield page
    assert [other for other in requested if not other.startswith((url, "data:", "blob:"))] == []
