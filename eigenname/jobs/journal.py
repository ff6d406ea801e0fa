"""Keeps a job's results as they come, so that nothing is lost and the job can resume."""

import json
import logging
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import IO, Any

from eigenname.core.document import Document
from eigenname.core.errors import EigennameError
from eigenname.formats.counts import NameCounts
from eigenname.formats.json_objects import document_from_dict
from eigenname.formats.record import Record, Tagged, WriteOptions, json_line
from eigenname.formats.writing import save
from eigenname.io.anonymous_files import PRIVATE_FILE_MODE, open_atomic_file
from eigenname.io.locking import lock_output
from eigenname.io.output import open_output
from eigenname.jobs.job import Job

log = logging.getLogger(__name__)


def tag_to_file(
    job: Job,
    records: Iterable[Record],
    output: Path,
    output_format: str = "jsonl",
    options: WriteOptions | None = None,
    *,
    bar: Any = None,
    counts: NameCounts | None = None,
) -> None:
    """`output` appears once it is complete. `counts` gets every document, resumed ones too."""
    with journal_file(output, job.fingerprint) as journal:
        with open_output(journal, journal) as file:
            results = job.run(_skip_done(file, iter(records), counts), bar)
            file.writelines(_line(*r) for r in (counts.watching(results) if counts else results))
        if output_format == "jsonl":
            with journal.open("rb") as file, open_atomic_file(output) as target:
                shutil.copyfileobj(file, target)
        else:
            save(_results(journal), output_format, output, options or WriteOptions())


@contextmanager
def journal_file(output: Path, name: str) -> Iterator[Path]:
    """Yield the private file with the work on `output` so far. It stays if that work fails."""
    with lock_output(output) as folder:
        (journal := folder / f"{name}.jsonl").touch(PRIVATE_FILE_MODE)
        try:
            yield journal
        except BaseException:
            if journal.stat().st_size:
                log.info("The work so far is in %s. The same command goes on from there.", journal)
            else:
                journal.unlink()
            raise
        for done in folder.glob("?" * len(name) + ".jsonl"):
            done.unlink()


def _skip_done(
    file: IO[bytes], records: Iterator[Record], counts: NameCounts | None
) -> Iterator[Record]:
    """A line stands if it answers the record that is now in its place. So an input may be corrected
    between two runs, and a line that a kill cut short is written again."""
    done = size = 0
    for record in records:
        line = file.readline()
        try:
            document = Document(record.text, _parse(line)[0].entities)
            is_done = line == _line(document, record.fields)
        except (ValueError, EigennameError):
            is_done = False
        if not is_done:
            records = chain([record], records)
            break
        if counts:
            counts.add(document, record.fields)
        done, size = done + 1, size + len(line)
    if done:
        log.info("Resuming after %s documents.", f"{done:,}")
    file.seek(size)
    file.truncate()
    return records


def _line(document: Document, fields: dict[str, Any]) -> bytes:
    return json_line(document, fields).encode(errors="backslashreplace")


def _parse(line: bytes) -> Tagged:
    fields = json.loads(line)
    document = document_from_dict(fields)
    del fields["text"], fields["entities"]
    return document, fields


def _results(journal: Path) -> Iterator[Tagged]:
    with journal.open("rb") as file:
        yield from map(_parse, file)
