"""Reads the visible cells of an xlsx workbook."""

import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, islice
from typing import Any, NamedTuple
from xml.parsers import expat

from eigenname.core.errors import EigennameError
from eigenname.formats import headers
from eigenname.formats.headers import TOP_ROWS, Row, filled
from eigenname.formats.record import TEXT, Input, Record, beside, missing_column, plain_value


class Sheet(NamedTuple):
    title: str
    # The first rows, all equally wide. `rows` gives them too.
    sample: list[list[Any]]
    rows: Iterator[Row]


def read_workbook(source: Input) -> Iterator[Record]:
    """Every sheet that has the column. If there are several, `sheet` says which one it is."""
    column, sheets = source.column, [s for s in open_sheets(source) if any(map(filled, s.sample))]
    tables: dict[str, tuple[Row, Iterator[Row]]] = {}
    for title, sample, rows in sheets:
        if header := headers.header_naming(sample, column):
            tables[title] = next(islice(rows, header.position, None)), rows
    if not tables and headers.column_number(column):
        for title, sample, rows in sheets:
            tables[title] = headers.numbered_header(len(sample[0]), column, source.name), rows
        column = TEXT
    if sheets and not tables:
        sample = sheets[0].sample
        raise missing_column(source.name, column, filled(sample[headers.first_full_row(sample)]))
    for title in (sheet.title for sheet in sheets if sheet.title not in tables):
        source.warn(
            f"{source.name}: the sheet {title!r} has no column {column!r}, and is left out."
        )
    for title, (first, below) in tables.items():
        plain = ((place, plain_value(cells)) for place, cells in below)
        for record in headers.records_below(first, plain, column):
            origin = {"sheet": title} if len(tables) > 1 else {}
            yield Record(record.text, beside(origin, record.fields))


def open_sheets(source: Input) -> list[Sheet]:
    import openpyxl

    with _damage_reported(source.name):
        source.zip_parts(source.workbook_limit)
        # It warns of styles that it does not know.
        with warnings.catch_warnings(action="ignore"):
            workbook = openpyxl.load_workbook(source.stream, read_only=True, data_only=True)
    visible = [sheet for sheet in workbook.worksheets if sheet.sheet_state == "visible"]
    if hidden := len(workbook.worksheets) - len(visible):
        source.warn(f"{source.name}: left out {hidden} hidden sheets.")
    sheets = []
    for sheet in visible:
        rows = _sheet_rows(sheet, source)
        top = list(islice(rows, TOP_ROWS))
        width = max((len(cells) for _, cells in top), default=0)
        sample = [[*cells, *[None] * (width - len(cells))] for _, cells in top]
        sheets.append(Sheet(sheet.title, sample, chain(top, rows)))
    return sheets


@contextmanager
def _damage_reported(name: str) -> Iterator[None]:
    try:
        yield
    except (zipfile.BadZipFile, KeyError, ValueError, SyntaxError, expat.ExpatError) as error:
        raise EigennameError(
            f"Cannot read {name} as an xlsx workbook. It is damaged, or locked with a password."
        ) from error


def _sheet_rows(sheet: Any, source: Input) -> Iterator[Row]:
    from openpyxl.utils.escape import unescape

    place = f"{source.name}, sheet {sheet.title}"
    with _damage_reported(source.name):
        if hidden := _Survey(sheet, place).hidden:
            source.warn(f"{source.name}: left out the hidden columns.")
        # Some programs state a sheet's size wrongly.
        sheet.reset_dimensions()
        for number, row in enumerate(sheet.iter_rows(values_only=True), start=1):
            shown = (cell for column, cell in enumerate(row, start=1) if column not in hidden)
            yield (
                f"{place}, row {number}",
                [unescape(c) if isinstance(c, str) else c for c in shown],
            )


class _Survey:
    """What openpyxl does not tell as it streams: hidden columns, and formulas with no value."""

    def __init__(self, sheet: Any, place: str) -> None:
        self.hidden: set[int] = set()
        self._place = place
        self._cell: dict[str, str] = {}
        self._awaits_value = False
        self._parser = parser = expat.ParserCreate()
        parser.StartElementHandler = self._start
        with sheet._get_source() as xml:
            parser.ParseFile(xml)
        self._check()

    def _start(self, element: str, attributes: dict[str, str]) -> None:
        element = element.rpartition(":")[2]
        if element == "c":
            self._check()
            self._cell = attributes
        elif element == "f":
            # A formula whose result is the empty text says so by its type.
            self._awaits_value = self._cell.get("t") != "str" and self._is_shown()
        elif element == "v" and self._awaits_value:
            self._parser.CharacterDataHandler = self._value
        elif element == "col" and attributes.get("hidden") in ("1", "true"):
            self.hidden.update(
                range(int(attributes["min"]), min(int(attributes["max"]), 2**14) + 1)
            )

    def _is_shown(self) -> bool:
        from openpyxl.utils import coordinate_to_tuple

        return coordinate_to_tuple(self._cell.get("r", "A1"))[1] not in self.hidden

    def _value(self, text: str) -> None:
        self._awaits_value &= not text.strip()
        self._parser.CharacterDataHandler = None

    def _check(self) -> None:
        if self._awaits_value:
            raise EigennameError(
                f"{self._place}, cell {self._cell.get('r', '?')}: the formula has no saved value. "
                "Open the workbook in a spreadsheet program, and save it again."
            )
