"""The text of an HTML page, as a browser shows it."""

import re
from collections.abc import Iterator

from eigenname.core.errors import EigennameError
from eigenname.formats.record import Input, Record
from eigenname.io.files import LARGEST_FILE, joined, too_large

_UNSHOWN = frozenset(("script", "style", "template"))
_BLOCKS = """
    address article aside blockquote button caption dd details div dl dt fieldset figcaption figure
    footer form h1 h2 h3 h4 h5 h6 header hr li main nav ol option p pre section summary table
    title ul
""".split()
_BREAKS = {"br": "\n", "td": "\t", "th": "\t", "tr": "\n"} | dict.fromkeys(_BLOCKS, "\n\n")
_SPACE = re.compile(r"[ \t\r\n\f]+")
_GAP = re.compile(r"[ \t\n]{2,}")


def read_web_page(source: Input) -> Iterator[Record]:
    text = page_text(joined(source.pieces(), source.name, LARGEST_FILE), source.name)
    if len(text) > source.limit:
        raise too_large(f"The text of {source.name}", source.limit)
    yield Record(text, {})


def page_text(html: str, name: str) -> str:
    from lxml import etree

    # Handing events to a target builds no tree, so no depth of nesting cuts the page short.
    parser = etree.HTMLParser(target=_Collector(), encoding="utf-8", huge_tree=True)
    try:
        text: str = etree.fromstring(html.encode(errors="replace") or b" ", parser)
    except etree.LxmlError as error:
        raise EigennameError(f"Cannot read {name} as HTML.") from error
    return _GAP.sub(_widest_break, text).strip()


def _widest_break(gap: re.Match[str]) -> str:
    return "\n" * min(gap[0].count("\n"), 2) or ("\t" if "\t" in gap[0] else " ")


class _Collector:
    def __init__(self) -> None:
        self._pieces: list[str] = []
        self._unshown = self._preformatted = 0

    def start(self, tag: str, attributes: object) -> None:
        self._move(tag, 1)
        if tag in _BLOCKS:
            self._pieces.append("\n\n")

    def end(self, tag: str) -> None:
        self._move(tag, -1)
        self._pieces.append(_BREAKS.get(tag, ""))

    def _move(self, tag: str, step: int) -> None:
        if tag in _UNSHOWN:
            self._unshown += step
        elif tag == "pre":
            self._preformatted += step

    def data(self, text: str) -> None:
        if not self._unshown:
            self._pieces.append(text if self._preformatted else _SPACE.sub(" ", text))

    def close(self) -> str:
        return "".join(self._pieces)
