"""Writes xlsx workbooks, in which text stays text."""

import datetime
import io
import tempfile
import traceback
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from itertools import chain, count, islice
from typing import IO, Any

from eigenname.core.errors import EigennameError
from eigenname.formats.counts import NameCounts
from eigenname.formats.json_objects import to_json
from eigenname.formats.mentions import MentionRows
from eigenname.formats.record import Tagged, WriteOptions
from eigenname.io.anonymous_files import open_temporary_file
from eigenname.io.output import translate_write_errors

# Excel's limits: the rows of a sheet, the characters of a cell, and the digits of a number.
MOST_ROWS = 1_048_576
_LONGEST_CELL = 32_767
_LARGEST_NUMBER = 10**15
_WIDTHS = {"text": 28, "name": 28, "group_name": 28, "context": 90, "forms": 60}


def write_workbook(
    results: Iterable[Tagged], target: IO[bytes], options: WriteOptions, *, in_memory: bool = False
) -> None:
    """A sheet of mentions, and a sheet of counts."""
    with open_temporary_file() as spool, new_workbook(target, in_memory=in_memory) as workbook:
        mentions, counts = MentionRows(options.column, spool), NameCounts(options.by)
        mentions.add(counts.watching(results))
        _write_table(workbook, "Mentions", mentions.columns, iter(mentions))
        _write_table(workbook, "Counts", counts.columns, iter(counts.rows(options.top)))


@contextmanager
def new_workbook(target: IO[bytes], *, in_memory: bool) -> Iterator[Any]:
    """Yield a workbook, and write it to `target` once the block ends without an error.

    Unless `in_memory`, its rows go through named temporary files, which a kill leaves on disk.
    """
    import xlsxwriter

    with ExitStack() as stack:
        temporary_directory = None
        if not in_memory:
            stack.enter_context(translate_write_errors(tempfile.gettempdir()))
            temporary_directory = stack.enter_context(tempfile.TemporaryDirectory())
        settings = {
            "in_memory" if in_memory else "constant_memory": True,
            "tmpdir": temporary_directory,
            "default_date_format": "yyyy-mm-dd hh:mm",
            "use_zip64": True,
        }
        # XlsxWriter leaves its archive open if a write fails, so it gets a stream that cannot.
        workbook = xlsxwriter.Workbook(archive := io.BytesIO(), settings)
        yield workbook
        try:
            workbook.close()
        except xlsxwriter.exceptions.FileCreateError as error:
            # Free its ZipFile now. Collected after `archive`, it would print a traceback.
            traceback.clear_frames(error.args[0].__traceback__)
            raise error.args[0] from None
    target.write(archive.getbuffer())


def _write_table(workbook: Any, title: str, columns: list[str], rows: Iterator[Any]) -> None:
    """Rows past Excel's limit go on in another sheet."""
    waiting: list[Any] = []
    for number in count(1):
        sheet = workbook.add_worksheet(title if number == 1 else f"{title} {number}")
        sheet.freeze_panes(1, 0)
        sheet.set_row(0, None, workbook.add_format({"bold": True}))
        for index, column in enumerate(columns):
            sheet.set_column(index, index, _WIDTHS.get(column, 11))
        write_rows(sheet, islice(chain([columns], waiting, rows), MOST_ROWS))
        if not (waiting := list(islice(rows, 1))):
            return


def write_rows(sheet: Any, rows: Iterable[Sequence[Any]]) -> None:
    for row, cells in enumerate(rows):
        for column, cell in enumerate(cells):
            if isinstance(cell, bool | datetime.date | datetime.time | datetime.timedelta):
                sheet.write(row, column, cell)
            elif isinstance(cell, int | float) and abs(cell) < _LARGEST_NUMBER:
                sheet.write_number(row, column, cell)
            elif cell is not None:
                text = cell if isinstance(cell, str) else to_json(cell)
                if len(text) > _LONGEST_CELL:
                    raise EigennameError(
                        f"Row {row + 1} has a cell of more than {_LONGEST_CELL:,} characters, "
                        "which a workbook cannot hold. Use CSV or JSON Lines."
                    )
                sheet.write_string(row, column, text.encode(errors="backslashreplace").decode())
