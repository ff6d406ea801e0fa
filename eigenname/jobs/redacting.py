"""`eigenname redact`: files through a Redactor. Nothing comes out before the key holds it."""

import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from eigenname.core.pairing import paired
from eigenname.formats.inputs import Source
from eigenname.formats.rewriting import Cell, Change
from eigenname.io.anonymous_files import open_temporary_file
from eigenname.io.cache import fingerprint
from eigenname.io.locking import lock_output
from eigenname.io.output import open_output
from eigenname.jobs.detection_journal import DetectionJournal, DetectRows
from eigenname.jobs.file_names import assign_redacted_paths
from eigenname.jobs.journal import journal_file
from eigenname.jobs.rewriting import has_rows, rewrite_all, scan_source
from eigenname.redaction.key_file import read_key, write_key
from eigenname.redaction.redactor import Redactor
from eigenname.redaction.review import Review, review_page

# Results go to standard output this often, or less often once the key is slow to write.
_RELEASE_INTERVAL_SECONDS = 0.5


def redact_files(
    redactor: Redactor,
    sources: Sequence[Source],
    output: Path | None,
    *,
    as_directory: bool,
    columns: Sequence[str] | None = None,
    key: Path | None = None,
    review: Path | None = None,
) -> None:
    """Redact `sources` into `output`. With a `key` and an `output`, the same call resumes.

    Files with several documents or rows are read twice, so that a value that is detected in the
    last one is also replaced in the first. The model runs only in the first pass.
    """
    has_several_texts = len(sources) > 1 or any(has_rows(source, columns) for source in sources)
    is_two_pass = redactor.options.spread and has_several_texts
    scanned_sources = [source for source in sources if is_two_pass and source.is_regular_file()]
    with ExitStack() as stack:
        if key:
            # Held from reading to the last write, or two runs would assign the same numbers.
            stack.enter_context(lock_output(key, wait=True))
            redactor = redactor.with_key(read_key(key) if key.exists() else None)
        journal = None
        if key and output:
            identity = redactor.tagger.fingerprint, redactor.options
            path = stack.enter_context(journal_file(output, fingerprint(identity)))
            file = stack.enter_context(open_output(path, path))
            journal = DetectionJournal(file, redactor.detect_rows)
        elif scanned_sources:
            file = stack.enter_context(open_temporary_file())
            journal = DetectionJournal(file, redactor.detect_rows)
        run = _Run(
            redactor,
            journal.detect_rows if journal else redactor.detect_rows,
            key,
            stack.enter_context(review_page(review)) if review else None,
            is_streaming=output is None,
        )
        for source in scanned_sources:
            run.scan(source, columns)
        if journal and scanned_sources:
            journal.rewind()
        relative_paths = (
            assign_redacted_paths(redactor, sources) if output and as_directory else None
        )
        rewrite_all(
            sources,
            output,
            run.create_change,
            columns=columns,
            relative_paths=relative_paths,
            before_output=run.save_key,
        )


class _Run:
    def __init__(
        self,
        redactor: Redactor,
        detect_rows: DetectRows,
        key_path: Path | None,
        review: Review | None,
        *,
        is_streaming: bool,
    ) -> None:
        self._redactor = redactor
        self._detect_rows = detect_rows
        self._key_path = key_path
        self._review = review
        self._is_streaming = is_streaming
        self._saved_entry_count = -1
        self._scanned_sources: set[Source] = set()

    def scan(self, source: Source, columns: Sequence[str] | None) -> None:
        """Run the first pass over `source`: detect and remember its values, and write nothing."""

        def remember_rows(rows: Iterable[list[Cell]]) -> Iterator[list[str]]:
            for row, detections in paired(rows, self._detect_rows):
                self._redactor.remember_detections(detections)
                yield [cell.text for cell in row]

        scan_source(source, remember_rows, columns)
        self._scanned_sources.add(source)

    def create_change(self, source: Source) -> Change:
        if self._review:
            self._review.begin(source.name)
        redact = partial(self._redact_rows, is_scanned=source in self._scanned_sources)
        if self._key_path and self._is_streaming:
            return lambda rows: self._hold_until_key_saved(redact(rows))
        return redact

    def save_key(self) -> None:
        if self._key_path and self._redactor.key_size != self._saved_entry_count:
            write_key(self._key_path, key := self._redactor.key)
            self._saved_entry_count = len(key)

    def _redact_rows(self, rows: Iterable[list[Cell]], *, is_scanned: bool) -> Iterator[list[str]]:
        for row, detections in paired(rows, self._detect_rows):
            if not is_scanned:
                self._redactor.remember_detections(detections)
            results = self._redactor.replace_detections(row, detections)
            if self._review and row:
                self._review.add([cell.text for cell in row], results)
            yield [result.text for result in results]

    def _hold_until_key_saved(self, results: Iterator[list[str]]) -> Iterator[list[str]]:
        pending: list[list[str]] = []
        deadline = time.monotonic() + _RELEASE_INTERVAL_SECONDS
        for result in results:
            pending.append(result)
            if (now := time.monotonic()) >= deadline:
                self.save_key()
                save_seconds = time.monotonic() - now
                yield from pending
                pending = []
                deadline = time.monotonic() + max(_RELEASE_INTERVAL_SECONDS, 20 * save_seconds)
        self.save_key()
        yield from pending
