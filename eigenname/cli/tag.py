"""Find the entities in a string, in files, folders and tables, or in standard input."""

import stat
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from eigenname.cli.inputs import add_inputs, given_sources, is_several
from eigenname.cli.options import add_components, add_model, add_runtime, components, runtime
from eigenname.components.chain import PLAIN_MODES
from eigenname.core.errors import EigennameError
from eigenname.core.extras import require_extra
from eigenname.formats.counts import NameCounts
from eigenname.formats.inputs import STANDARD_INPUT, Source, read_records
from eigenname.formats.record import TEXT, Record, Tagged, WriteOptions
from eigenname.formats.table import FORMATS, OUTPUT_FORMATS, format_by_ending
from eigenname.formats.writing import write
from eigenname.io.atomic import check_file_output, check_vacant
from eigenname.io.bursts import Bursts
from eigenname.io.output import STANDARD_OUTPUT, translate_write_errors
from eigenname.jobs.job import Job
from eigenname.jobs.journal import tag_to_file

# Endings that promise what no writer gives.
_UNWRITTEN = (".xls", ".xlsm", ".ods", ".parquet", ".pdf", ".docx", ".gz", ".bz2")


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add_inputs(parser)
    add("--column", help="the column or JSON field with the text, or its number (default: text)")
    add_model(parser)
    add_components(parser, threshold="default: the model's own", spread=False)
    add(
        "--plain",
        nargs="?",
        const="main",
        choices=PLAIN_MODES,
        help="only the outer level and plain types: deriv and part are left out, or merged",
    )
    add("--format", choices=OUTPUT_FORMATS, help="default: terminal, or jsonl in a pipe")
    add("--summary", action="store_true", help="then show the most frequent names")
    add("--by", metavar="COLUMN", help="split the counts by this column")
    add("--top", type=int, metavar="N", help="count only the N most frequent names")
    add("--ray", action="store_true", help="tag the files on Ray; --output is then a folder")
    add_runtime(parser)


def run(options: Namespace) -> None:
    sources = given_sources(options, [])
    asked = runtime(options) | components(options) | {"plain": options.plain}
    job = Job(model=options.model, options=asked, column=options.column)
    if options.ray:
        _run_on_ray(job, sources, options)
        return
    output_format = _output_format(options)
    _check_output(options, output_format, sources)
    writing = WriteOptions(options.column or TEXT, options.by, options.top)
    counts = NameCounts(options.by) if options.summary else None
    records = read_records(sources, job.column, with_file=is_several(options))
    # The model loads first, because it may draw a bar of its own.
    job.prepare()
    with _progress_bar(sources, options) as bar:
        if options.output:
            tag_to_file(
                job, records, options.output, output_format, writing, bar=bar, counts=counts
            )
        else:
            is_live = any(s.text is None and not stat.S_ISREG(s.stat().st_mode) for s in sources)
            results = _as_they_arrive(job, records, bar) if is_live else job.run(records, bar)
            results = counts.watching(results) if counts else results
            with translate_write_errors(STANDARD_OUTPUT):
                write(results, output_format, sys.stdout, writing)
    if counts:
        from eigenname.formats.summary import write_summary

        write_summary(counts, sys.stderr, options.top)


def _as_they_arrive(job: Job, records: Iterable[Record], bar: Any) -> Iterator[Tagged]:
    for burst in Bursts(records):
        yield from job.run(burst, bar)
        sys.stdout.flush()


def _run_on_ray(job: Job, sources: list[Source], options: Namespace) -> None:
    if not (options.files and options.output) or STANDARD_INPUT in options.files:
        raise EigennameError("--ray needs files, and a folder to write as --output.")
    if options.summary or options.by or options.top or options.format not in (None, "jsonl"):
        raise EigennameError("--ray writes only JSON Lines, with no summary.")
    require_extra("ray", "--ray")
    from eigenname.jobs.shards import tag_shards

    tag_shards(job, sources, options.output)


def _output_format(options: Namespace) -> str:
    ending = options.output.suffix.lower() if options.output else ""
    if options.format:
        return "counts" if (options.format, ending) == ("summary", ".csv") else str(options.format)
    if not options.output:
        return "terminal" if sys.stdout.isatty() else "jsonl"
    if ending in _UNWRITTEN:
        raise EigennameError(
            f"No format is written as {ending}. Name a .jsonl, .csv or .xlsx file."
        )
    named = (format_by_ending(ending), ending[1:])
    return next((name for name in named if name in OUTPUT_FORMATS), "jsonl")


def _check_output(options: Namespace, output_format: str, sources: list[Source]) -> None:
    """Whatever can be refused is refused before the model loads."""
    has_counts = options.summary or output_format in ("summary", "counts", "xlsx")
    if (options.by or options.top is not None) and not has_counts:
        raise EigennameError("--by and --top go with --summary, --format summary, or a workbook.")
    if options.top is not None and options.top < 1:
        raise EigennameError("--top must be at least 1.")
    if options.output is None:
        if not FORMATS[output_format].write:
            raise EigennameError(f"{output_format} is not text. Name what to write with --output.")
    elif FORMATS[output_format].is_folder:
        check_vacant(options.output)
    else:
        inputs = (Path("/dev/stdin") if s.path == STANDARD_INPUT else s.path for s in sources)
        check_file_output(options.output, inputs, overwrite=options.overwrite)


def _progress_bar(sources: list[Source], options: Namespace) -> Any:
    """None where it would land in a log, or among the results."""
    is_shown = sys.stderr.isatty() and (options.output or not sys.stdout.isatty())
    if options.text is not None or not is_shown:
        return nullcontext()
    from tqdm import tqdm

    size = sum(source.stat().st_size for source in sources if source.path != STANDARD_INPUT)
    unit = "B" if size else " documents"
    return tqdm(desc="Tagging", total=size or None, unit=unit, unit_scale=True, leave=False)
