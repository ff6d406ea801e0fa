"""The API, through real clients."""

import asyncio
import io
import json
import threading
import time
import urllib.request
import zipfile
from concurrent.futures import ThreadPoolExecutor

import pytest
from gradio_client import Client
from huggingface_hub import InferenceClient
from starlette.requests import ClientDisconnect, Request

from eigenname.web.batching import MOST_WAITING, Batcher, BusyError
from eigenname.web.guards import MAX_BODY_BYTES
from eigenname.web.http import tagged
from tests import toy
from tests.running import ROOT, app_server, post


def test_inference_client_finds_a_name_past_512_subwords(url):
    text = toy.FILLER * 200 + "Ida wohnt in Graz."
    found = InferenceClient(model=f"{url}/inference").token_classification(text)
    assert [(e.entity_group, text[e.start : e.end]) for e in found] == [
        ("PER", "Ida"),
        ("LOC", "Graz"),
    ]


def test_lists_and_parameters(url):
    def words(key, **parameters):
        _, (first, second) = post(url, {"inputs": [toy.NESTED, ""], "parameters": parameters})
        assert second == []
        return [item[key] for item in first]

    assert words("entity_group", stride=64, ignore_labels=["O", "PER"]) == ["ORG"]
    assert words("depth", nested=True) == [0, 0, 1]
    assert words("entity", aggregation_strategy="none") == ["B-PER", "B-ORG", "I-ORG"]
    assert words("entity_group", aggregation_strategy="none") == ["PER", "ORG", "ORG"]


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        ("{", 400, "not valid JSON"),
        (b"\xff\xfe\xff", 400, "not valid JSON"),
        ("[" * 100_000, 400, "not valid JSON"),
        ({"text": "Ida"}, 400, '"inputs"'),
        ({"inputs": [1]}, 400, "list of strings"),
        ({"inputs": "a", "parameters": {"aggregation_strategy": []}}, 400, "aggregation_strategy"),
        ({"inputs": "a" * 1_000_001}, 413, "1,000,000 characters"),
        ({"inputs": [""] * 10_001}, 413, "10,000 texts"),
    ],
    ids=range(8),
)
def test_bad_requests_are_told_the_cause(url, body, status, cause):
    answered, reply = post(url, body)
    assert answered == status
    assert cause in reply["error"]


def test_an_oversized_body_is_refused_announced_or_not(url):
    assert post(url, b"", {"Content-Length": str(MAX_BODY_BYTES + 1)})[0] == 413
    assert post(url, iter([b" " * (MAX_BODY_BYTES + 1)]))[0] == 413


def test_health_does_not_show_a_local_path(url):
    with urllib.request.urlopen(f"{url}/health") as response:
        assert json.load(response) == {"status": "ok", "model": "custom"}


def test_gradio_client_gets_offsets_and_scores(url, tagger):
    found = Client(url, verbose=False).predict(toy.NESTED, api_name="/tag")
    assert found == tagger.tag(toy.NESTED).to_dict()


def test_concurrent_clients_get_their_own_answers(url):
    bodies = [{"inputs": text} for text in toy.texts(64, seed=3)]
    with ThreadPoolExecutor(16) as clients:
        together = list(clients.map(lambda body: post(url, body), bodies))
    assert together == [post(url, body) for body in bodies]


def test_the_queue_is_bounded():
    started, release = threading.Event(), threading.Event()

    def slow(texts, before_block):
        started.set()
        release.wait()
        return texts

    batcher = Batcher(slow)
    batcher.submit(["first"])
    started.wait()
    waiting = [batcher.submit([str(number)]) for number in range(MOST_WAITING)]
    with pytest.raises(BusyError):
        batcher.submit(["one too many"])
    release.set()
    assert [answer.result() for answer in waiting] == [[str(n)] for n in range(MOST_WAITING)]


def test_work_whose_client_has_gone_is_dropped():
    started, release, done = threading.Event(), threading.Event(), []

    def slow(texts, before_block):
        started.set()
        release.wait()
        before_block()
        done.extend(texts)
        return texts

    batcher = Batcher(slow)

    async def receive():
        await asyncio.to_thread(started.wait)
        return {"type": "http.disconnect"}

    for text in ("while it runs", "while it waits"):
        with pytest.raises(ClientDisconnect):
            asyncio.run(tagged(Request({"type": "http"}, receive), batcher, [text]))
    last = batcher.submit(["wanted"])
    release.set()
    assert last.result() == done == ["wanted"]


def test_json_is_json_though_it_is_sent_as_plain_text(url):
    plain = {"Content-Type": "text/plain"}
    assert (
        post(url, {"inputs": "Ida"}, plain)
        == post(url, "Ida", plain)
        == post(url, {"inputs": "Ida"})
    )


@pytest.mark.parametrize("data", [["Ida", "Graz"], [], [{"a": "Ida"}], "Ida"])
@pytest.mark.parametrize("path", ["queue/join", "call/tag", "run/tag"])
def test_a_malformed_queue_call_is_refused_before_gradio_logs_it(url, path, data):
    # Without this header Gradio would refuse the call by itself.
    headers = {"Content-Type": "application/json"}
    answer = post(url, {"data": data, "fn_index": 0}, headers, f"/gradio_api/{path}")
    assert answer == (422, {"error": "/tag takes one string."})


def test_no_upload_reaches_the_disk(url, scratch):
    part = 'Content-Disposition: form-data; name="files"; filename="a.txt"'
    headers = {"Content-Type": "multipart/form-data; boundary=x"}
    assert post(url, f"--x\r\n{part}\r\n\r\nIda", headers, "/gradio_api/upload")[0] == 404
    with ThreadPoolExecutor(8) as clients:
        opened = list(
            clients.map(lambda _: post(url, "Ida", path="/page/open?name=a.txt"), range(16))
        )
    assert opened == [(200, {"text": "Ida"})] * 16
    assert not [path for path in (scratch / "uploads").rglob("*") if path.is_file()]


@pytest.mark.parametrize("route", ["open", "workbook"])
def test_a_workbook_that_unpacks_past_the_pages_limit_is_refused(url, route):
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(101 * 10**6))
    path = f"/page/{route}?name=a.xlsx&column=text&threshold=0.5"
    status, answer = post(url, packed.getvalue(), path=path)
    assert status == 400
    assert "unpacked, is larger than the limit of 100 MB" in answer["error"]


def test_a_request_in_flight_is_answered_after_sigterm(lexicon, tmp_path):
    with app_server(ROOT, tmp_path / "log", EIGENNAME_MODEL=lexicon) as address:

        def slow_body():
            yield b'{"inputs": '
            time.sleep(0.3)
            address.process.terminate()
            time.sleep(0.5)
            yield b'"Ida"}'

        assert post(address, slow_body())[1][0]["word"] == "Ida"
        assert address.process.wait(30) == 0
