"""Every model and peer in one run: F1, speed, latency, start-up and peak memory."""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

from benchmarks import contenders
from benchmarks.common import exported_base, only, parser, raw_sentences
from benchmarks.peer import write_peer
from benchmarks.plot import plot
from eigenname import Document, Entity
from eigenname.evaluation.matching import f1
from eigenname.io.files import read_lines
from eigenname.store.fetch import SHIPPED
from eigenname.text.words import split_words

SHARED_LABELS = {"PER", "LOC", "ORG"}
PEER = "tuned peer"
STOCK = 'pipeline("ner")'


def main() -> None:
    arguments = parser(__doc__)
    arguments.add_argument("--spacy", help="the name or folder of de_core_news_lg")
    arguments.add_argument("--mails", type=Path, required=True, help="JSON Lines with a `text`")
    arguments.add_argument("--plot", type=Path, help="where to save F1 against speed")
    options = arguments.parse_args()
    # Sorted, so that the slow peers spend less time on the part that is not timed.
    dev = sorted(raw_sentences(options.data, "dev"), key=lambda document: len(document.text))
    texts = [document.text for document in raw_sentences(options.data, "test")]
    mails = [json.loads(line)["text"] for line in read_lines(options.mails)]
    rows = {}
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        base = exported_base(scratch)
        write_peer(base)
        # Kind, model, and how many sentences each timing gets.
        jobs = {m: ("ours", m, count) for m, count in zip(SHIPPED, (1000, 2500, 2500), strict=True)}
        jobs[STOCK] = ("stock", str(base), 200)
        jobs[PEER] = ("peer", str(base), 1000)
        if options.spacy:
            jobs["spaCy de_core_news_lg"] = ("spacy_ner", options.spacy, 2500)
        for title, (kind, model, count) in jobs.items():
            timed = texts[: 2 * count + 100], mails[: count // 5]
            rows[title] = measure(kind, model, dev, *timed, scratch)
            print(title, rows[title], file=sys.stderr)
    _print_table(rows)
    if options.plot:
        plot(rows, options.plot)


def measure(
    kind: str, model: str, dev: list[Document], texts: list[str], mails: list[str], scratch: Path
) -> dict[str, Any]:
    short, long = texts[100::2], " ".join(texts[101::2])
    job = {"kind": kind, "arguments": [model], "dev": [document.text for document in dev]}
    job |= {"short": short, "long": long, "single": texts[:100], "mails": mails}
    (scratch / "job.json").write_text(json.dumps(job))
    command = [sys.executable, contenders.__file__, scratch / "job.json", str(time.time())]
    result = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
    found = as_documents(result.pop("found"))
    return result | {
        "f1": None if kind == "spacy_ner" else f1(dev, found),
        "shared_f1": f1(only(dev, SHARED_LABELS), only(found, SHARED_LABELS)),
        "short": len(split_words(" ".join(short))) / result["short"],
        "mails": len(split_words(" ".join(mails))) / result["mails"],
        "long": len(split_words(long)) / result["long"],
    }


def as_documents(found: list[contenders.Found]) -> list[Document]:
    return [Document("", [Entity("", label, a, b) for a, b, label in spans]) for spans in found]


def _print_table(rows: dict[str, dict[str, Any]]) -> None:
    print(
        "| | outer F1 | PER, LOC, ORG F1 | words/s, sentences | × peer | words/s, e-mails | × peer "
        "| words/s, one document | one sentence | start-up | peak memory |\n|---"
        + "|--:" * 10
        + "|"
    )
    for title, row in rows.items():
        outer = "" if row["f1"] is None else f"{row['f1']:.1f}"
        speeds = (
            f"{row[key]:,.0f} | {row[key] / rows[PEER][key]:.2f}" for key in ("short", "mails")
        )
        print(
            f"| {title} | {outer} | {row['shared_f1']:.1f} | {' | '.join(speeds)} "
            f"| {row['long']:,.0f} "
            f"| {1000 * row['latency']:.1f} ms | {row['start_up']:.1f} s "
            f"| {row['peak_mb']:,.0f} MB |"
        )


if __name__ == "__main__":
    main()
