"""Measures one tagger in a process of its own, and prints the result as JSON.

Only the standard library is imported up here, so that each pays for its own start-up alone.
"""

import json
import os
import statistics
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

Found = list[tuple[int, int, str]]
TagMany = Callable[[list[str]], list[Found]]


def _ours(tagger: Any) -> TagMany:
    return lambda texts: [
        [(e.start, e.end, e.label) for e in document.entities if not e.depth]
        for document in tagger.tag_many(texts)
    ]


def ours(model: str) -> TagMany:
    import eigenname

    return _ours(eigenname.load(model))


def stock(folder: str, strategy: str = "first") -> TagMany:
    from transformers import pipeline

    ner = pipeline("ner", model=folder, aggregation_strategy=strategy, batch_size=16, stride=31)
    ner.tokenizer.model_max_length = 128
    return lambda texts: [
        [(e["start"], e["end"], e["entity_group"]) for e in found] for found in ner(texts)
    ]


def peer(folder: str) -> TagMany:
    """The graph from `peer.py`, with sorted batches, behind our own splitting and decoding."""
    from dataclasses import replace

    import eigenname
    from eigenname.runtime.scoring import SubwordClassifier
    from eigenname.store.manifest import Manifest
    from eigenname.store.tokenizer import read_vocabulary
    from eigenname.text.subwords import SubwordEncoder
    from eigenname.text.windows import Batching

    # isort: split
    # Only now is its telemetry switched off.
    import onnxruntime

    session = onnxruntime.InferenceSession(f"{folder}/peer.onnx")

    class Network:
        batching = Batching(subwords=512)

        def run(self, batches: Any) -> Any:
            for batch in batches:
                logits = session.run(None, {"ids": batch.ids, "mask": batch.mask})[0]
                yield logits.reshape(-1, logits.shape[-1])[batch.rows]

    manifest = Manifest.load(Path(folder))
    outer_only = replace(manifest, levels=manifest.levels[:1])
    encoder = SubwordEncoder(read_vocabulary(Path(folder)))
    return _ours(eigenname.Tagger(SubwordClassifier(Network(), encoder, outer_only)))


def spacy_ner(model: str) -> TagMany:
    """Only the entity recogniser, and a process for each core where there are many texts."""
    import spacy

    nlp = spacy.load(model, enable=["ner"])

    def tag_many(texts: list[str]) -> list[Found]:
        processes = len(os.sched_getaffinity(0)) if len(texts) > 1000 else 1
        documents = nlp.pipe(texts, n_process=processes, batch_size=256)
        return [[(e.start_char, e.end_char, e.label_) for e in d.ents] for d in documents]

    return tag_many


def timed(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def main(job_file: str, launched: str) -> None:
    job = json.loads(Path(job_file).read_text())
    tag_many = globals()[job["kind"]](*job["arguments"])
    tag_many(job["short"][:1])
    result: dict[str, Any] = {"start_up": time.time() - float(launched)}
    # Dev comes first and warms the runtime up. The timed texts are all new to it.
    result["found"] = tag_many(job["dev"])
    result["short"] = timed(lambda: tag_many(job["short"]))
    result["long"] = timed(lambda: tag_many([job["long"]]))
    result["mails"] = timed(lambda: tag_many(job["mails"]))
    times = [timed(lambda text=text: tag_many([text])) for text in job["single"]]
    result["latency"] = statistics.median(times)
    peak = Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]
    result["peak_mb"] = int(peak) / 1024
    print(json.dumps(result))


if __name__ == "__main__":
    main(*sys.argv[1:])
