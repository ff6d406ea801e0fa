"""How a text table parts its cells, and guessing that from its first lines."""

import csv
import re
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

# With one column, any of the others may be part of a text.
NO_SEPARATOR = "\uffff"
# Stands for any run of spaces and tabs.
SPACES = " "
SEPARATORS = (";", "\t", ",", "|")


class Dialect(NamedTuple):
    separator: str
    # Empty where a quotation mark is always text.
    quote: str = '"'

    def reader(self, lines: Iterable[str]) -> Any:
        return csv.reader(lines, delimiter=self.separator, quotechar=self.quote, strict=True)

    def split(self, line: str) -> list[str]:
        """One line's cells. Quotation marks that do not match are taken for text."""
        if self.separator == SPACES:
            return re.split("[ \t]+", line.strip(" \t"))
        if self.quote and self.quote in line:
            try:
                return list(next(self.reader([line]), []))
            except csv.Error:
                pass
        return line.rstrip("\r\n").split(self.separator)


def guess_dialect(
    dialects: Sequence[Dialect],
    cut: Callable[[Dialect], list[list[str]]],
    fit: Callable[[list[list[str]]], Any],
) -> tuple[Dialect, list[list[str]]]:
    """The first of `dialects` under which a sample is `cut` into the rows that `fit` best."""
    return max(((dialect, cut(dialect)) for dialect in dialects), key=lambda pair: fit(pair[1]))
