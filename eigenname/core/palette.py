"""Each type's fixed colour and meaning, for the terminal and the browser alike."""

import zlib

from eigenname.core.entity import main_type

MEANINGS = {"PER": "person", "LOC": "place", "ORG": "organisation", "OTH": "other name"}
SUFFIX_MEANINGS = {
    "deriv": "a word derived from a name: „französisch“",
    "part": "a word that holds a name: „Berlin-Reise“",
}
_COLOURS = {"PER": "#3b82f6", "LOC": "#16a34a", "ORG": "#ea7c0c", "OTH": "#a855f7"}
_SPARE = ("#0d9488", "#e11d48", "#ca8a04", "#6366f1", "#65a30d", "#db2777", "#0891b2", "#78716c")


def colour(label: str) -> str:
    name = main_type(label)
    return _COLOURS.get(name) or _SPARE[zlib.crc32(name.encode(errors="replace")) % len(_SPARE)]
