"""What `POST /inference` adds to `tag`, and its throughput beside the stock pipeline's."""

import json
import multiprocessing
import socket
import statistics
import tempfile
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path
from typing import Any

import eigenname
from benchmarks.common import exported_base, parser, raw_sentences
from benchmarks.contenders import stock, timed
from eigenname.hub.protocol import MAX_CHARACTERS, parse_request

CLIENTS = 16


def run_server(port: int, stock_folder: str | None) -> None:
    from eigenname.web.batching import Batcher
    from eigenname.web.models import Models
    from eigenname.web.server import serve

    if not stock_folder:
        return serve(Models("base"), port=port)
    pipeline = stock(stock_folder)

    def tag_many(texts: list[str], before_block: object) -> Iterator[eigenname.Document]:
        for text, found in zip(texts, pipeline(texts), strict=True):
            entities = [eigenname.Entity(text[a:b], label, a, b) for a, b, label in found]
            yield eigenname.Document(text, entities)

    models = Models("small")
    models.default.as_it_is = Batcher(tag_many)
    return serve(models, port=port)


@contextmanager
def server(stock_folder: str | None = None) -> Iterator[int]:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    spawn = multiprocessing.get_context("spawn")
    process = spawn.Process(target=run_server, args=(port, stock_folder))
    process.start()
    try:
        for _ in range(240):
            time.sleep(0.5)
            with suppress(ConnectionError):
                ask(port, ["Hallo"])
                break
        yield port
    finally:
        process.kill()


def ask(port: int, texts: list[str], connection: HTTPConnection | None = None) -> list[Any]:
    connection = connection or HTTPConnection("127.0.0.1", port)
    replies = []
    for text in texts:
        connection.request("POST", "/inference", json.dumps({"inputs": text}).encode())
        replies.append(json.load(connection.getresponse()))
    return replies


def ask_in_vain(port: int, text: str) -> None:
    """The server is stopped before it has finished."""
    with suppress(ConnectionError):
        ask(port, [text])


def under_load(port: int, texts: list[str]) -> tuple[float, dict[str, Any]]:
    shares = [texts[client::CLIENTS] for client in range(CLIENTS)]
    started = time.perf_counter()
    with ThreadPoolExecutor(CLIENTS) as clients:
        replies = list(clients.map(lambda share: ask(port, share), shares))
    rate = len(texts) / (time.perf_counter() - started)
    pairs = zip(shares, replies, strict=True)
    return rate, {text: reply for pair in pairs for text, reply in zip(*pair, strict=True)}


def main() -> None:
    texts = [document.text for document in raw_sentences(parser(__doc__).parse_args().data, "test")]
    ner = eigenname.load()
    with server() as port:
        rate, replies = under_load(port, texts[:1600])
        asked = parse_request({"inputs": list(replies)})
        wanted = asked.reply(ner.tag_many(asked.texts))
        right = sum(a == b for a, b in zip(wanted, replies.values(), strict=True))
        connection = HTTPConnection("127.0.0.1", port)
        single = texts[1600:1800]
        direct = statistics.median(timed(lambda t=t: ner.tag(t)) for t in single)
        served = statistics.median(timed(lambda t=t: ask(port, [t], connection)) for t in single)
        book = " ".join(texts + texts)[:MAX_CHARACTERS]
        threading.Thread(target=ask_in_vain, args=(port, book), daemon=True).start()
        time.sleep(1)
        beside = max(timed(lambda t=t: ask(port, [t], connection)) for t in texts[1800:1900])
    print(f"beside a text at the limit, the slowest of 100 sentences: {beside:.2f} s")
    print(f"one sentence: tag {1000 * direct:.1f} ms, request {1000 * served:.1f} ms")
    print(f"{CLIENTS} clients: {rate:.0f} requests/s, {right} of {len(wanted)} equal to tag_many")
    with (
        tempfile.TemporaryDirectory() as scratch,
        server(str(exported_base(Path(scratch)))) as port,
    ):
        stock_rate, _ = under_load(port, texts[:240])
    print(f"stock pipeline: {stock_rate:.0f} requests/s; we are {rate / stock_rate:.1f} times that")


if __name__ == "__main__":
    main()
