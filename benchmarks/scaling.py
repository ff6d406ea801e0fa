"""How the command's time and memory grow with its input, and how quickly it refuses too much."""

import csv
import gzip
import json
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from typing import NamedTuple

import pyarrow as pa
import pyarrow.parquet as pq
import xlsxwriter

from benchmarks.common import parser, raw_sentences
from tests import documents

ROWS = 10_000
MEMORY_CAP = 3 << 30
# A child's own peak. `getrusage` would count the memory of the parent that forked it.
_MEASURED = """
import atexit, re, sys
from eigenname.cli.main import main
atexit.register(lambda: print(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1]))
main(sys.argv[1:])"""


class Run(NamedTuple):
    seconds: float
    megabytes: float
    messages: str


def _jsonl(path: Path, rows: list[dict[str, object]]) -> None:
    path.write_text("\n".join(map(json.dumps, rows)))


def _csv(path: Path, rows: list[dict[str, object]]) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, delimiter=";").writerows([rows[0], *(row.values() for row in rows)])


def _xlsx(path: Path, rows: list[dict[str, object]]) -> None:
    with xlsxwriter.Workbook(path, {"strings_to_formulas": False}) as workbook:
        sheet = workbook.add_worksheet()
        for number, cells in enumerate((rows[0], *(row.values() for row in rows))):
            sheet.write_row(number, 0, list(cells))


def _parquet(path: Path, rows: list[dict[str, object]]) -> None:
    pq.write_table(pa.Table.from_pylist(rows), path)


TABLES = {"jsonl": _jsonl, "csv": _csv, "xlsx": _xlsx, "parquet": _parquet}
DOCUMENTS = {
    "pdf": documents.pdf,
    "docx": documents.word,
    "eml": documents.eml,
    "html": documents.html,
}


def tag(
    path: Path,
    model: str,
    ending: str = "jsonl",
    *options: str,
    command: str = "tag",
    capped: bool = False,
) -> Run:
    def cap() -> None:
        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_CAP, MEMORY_CAP))

    output = ["--output", path.with_name(f"out.{ending}"), "--overwrite"]
    arguments = [command, path, "--model", model, *output, *options]
    started = time.perf_counter()
    result = subprocess.run(
        [sys.executable, "-c", _MEASURED, *arguments],
        capture_output=True,
        text=True,
        check=not capped,
        preexec_fn=cap if capped else None,
    )
    return Run(time.perf_counter() - started, int(result.stdout) / 1024, result.stderr.strip())


def growth(title: str, run: Callable[[int], Run]) -> None:
    small, large = run(1), run(10)
    times = f"{small.seconds:.1f} s | {large.seconds:.1f} s | {large.seconds / small.seconds:.1f}"
    memory = f"{small.megabytes:,.0f} MB | {large.megabytes:,.0f} MB"
    print(f"| {title} | {times} | {memory} | {large.megabytes / small.megabytes:.2f} |", flush=True)


def repeated(texts: Iterable[str], separator: str, characters: int) -> str:
    return separator.join(islice(cycle(texts), characters // 20))[:characters]


def main() -> None:
    arguments = parser(__doc__)
    arguments.add_argument("--model", default="small")
    options = arguments.parse_args()
    texts = [d.text for split in ("test", "train") for d in raw_sentences(options.data, split)]
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)

        def table(kind: str, times: int) -> Run:
            # Numbered, so that no two texts are the same.
            numbered = enumerate(islice(cycle(texts), ROWS * times))
            rows: list[dict[str, object]] = [{"id": n, "text": f"{t} {n}"} for n, t in numbered]
            TABLES[kind](path := scratch / f"in.{kind}", rows)
            return tag(path, options.model, "csv" if kind == "csv" else "jsonl")

        def document(text: str) -> Run:
            (scratch / "in.txt").write_text(text, encoding="utf-8")
            return tag(scratch / "in.txt", options.model)

        print(
            "| input | time | at ten times | × | memory | at ten times | × |\n|---"
            + "|--:" * 6
            + "|"
        )
        for kind in TABLES:
            growth(f"{ROWS:,} rows of {kind}", lambda times, kind=kind: table(kind, times))
        growth("one document of 1 MB", lambda n: document(repeated(texts, " ", n * 10**6)))
        glued = ["".join(text.split()) for text in texts]
        growth("a line of 0.1 MB, no space", lambda n: document(repeated(glued, "", n * 10**5)))
        growth("one word of 0.1 MB", lambda n: document("a" * n * 10**5))

        def redacted(times: int) -> Run:
            (scratch / "in.txt").write_text(repeated(texts, " ", times * 300_000), encoding="utf-8")
            return tag(scratch / "in.txt", options.model, "txt", command="redact")

        def pages(write: Callable[[Path, list[str]], Path], name: str, times: int) -> Run:
            content = ["\n".join(texts[n : n + 20]) for n in range(0, 2000 * times, 20)]
            return tag(write(scratch / name, content), options.model)

        growth("redacting one document of 0.3 MB", redacted)
        for kind, write in DOCUMENTS.items():
            growth(f"100 pages of {kind}", partial(pages, write, f"in.{kind}"))
        growth("20,000 flags", lambda n: document("🇩🇪" * 20_000 * n))
        table("jsonl", 10)
        for ending, format_name in (("jsonl", "jsonl"), ("txt", "summary")):
            run = tag(scratch / "in.jsonl", options.model, ending, "--format", format_name)
            print(
                f"{10 * ROWS:,} rows as {format_name}: {run.seconds:.1f} s, {run.megabytes:.0f} MB"
            )

        endless = gzip.compress(b"a" * 10**8) * 50
        for kind in ("txt", "jsonl", "csv"):
            (path := scratch / f"endless.{kind}.gz").write_bytes(endless)
            seconds, megabytes, messages = tag(path, options.model, capped=True)
            print(f"5 GB as {kind}: {seconds:.1f} s, {megabytes:.0f} MB: {messages}")


if __name__ == "__main__":
    main()
