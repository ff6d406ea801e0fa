"""German word splitting, after GermEval's conventions. It finds offsets and changes nothing."""

import unicodedata
from collections.abc import Iterable

import regex

from eigenname.core.entity import Offsets

_ABBREVIATIONS = """
    Abb Abg Abs Abt Anm Art Aufl Bd Bez Bros Chr Cie Co Corp Dipl Dr Fa Fam Fr Frhr Frl Gebr Ges
    Hbf Hl Hr Hrn Hrsg Inc Ing Jh Jhd Jr Kap Kr Ltd Mag Mill Mio Mr Mrd Mrs Ms Mt Nr Pfr Ph Prof
    Rd Sankt Sr St Ste Str Tel Th Univ Vol
    bspw bzgl bzw ca dent ehem engl etc ev evtl exkl frz geb gegr gem gest ggf hl inkl insb jr jun
    jur kath lat lt med nat phil rd rer sen sog usw vgl vs
""".split()
# After a slash, these say which town is meant: "Frankfurt/Oder" is one name.
_RIVERS = "Main|Oder|Saale|Donau|Elbe|Rhein|Neckar|Lahn|Ruhr|Weser|Mosel|Havel|Spree|Inn"
_DOMAINS = "de|at|ch|com|org|net|eu|info|io|tv|fm|uk|fr|gov|edu"

ABBREVIATION = rf"""
    (?: (?<![\p{{L}}\p{{N}}\p{{M}}'’\xad])
        (?: \p{{L}}\p{{M}}? | [IVX]{{2,5}} | {"|".join(_ABBREVIATIONS)} )
      | \p{{Ll}}str )
"""
_LETTERS = r"[\p{L}\p{N}] [\p{L}\p{N}\p{Mn}\p{Mc}]*+"
_HYPHEN = r"[-\u2010\u2011]"
_JOINT = rf"""
    (?: \.?{_HYPHEN}
      | [-\u2010\xad] \r?\n [ ]{{0,20}} (?!(?:und|oder|bis|bzw|sowie)\b)  # hyphenated at a line end
      | [\xad\u200b-\u200d\u2060\ufeff]++
      | ['’´`&_]
      | (?<=\d) [.,:/–] (?=\d)
      | [:*] (?=in(?:nen)?\b)                                             # Kund:innen
      | (?<=\p{{L}}) \. (?=\d\b)                                          # Sat.1
      | \. (?=(?:[\w-]{{1,40}}\.){{0,3}}(?:{_DOMAINS})\b)
      | / (?=(?:{_RIVERS})\b)
      | (?<=\b\p{{L}}{{1,2}}) / (?=\p{{L}}{{1,2}}\b)                      # AC/DC
    )
"""
_WORD = regex.compile(
    rf"""
    \p{{L}}++ (?=[ ,])                                                    # most words, quickly
  | (?:https?://|ftp://|www\.) [^\s<>"„“”«»]* [\p{{L}}\p{{N}}/=]
  | [\p{{L}}\p{{N}}] [\w.+-]{{0,63}}+ @ [\w-]{{1,63}}+ (?:\.[\w-]{{1,63}}+)+
  | {_LETTERS} (?: {_JOINT} {_LETTERS} )*+
    (?: {_HYPHEN} (?=[\s,/)]) | (?=\.(?!\.)) (?<={ABBREVIATION}) \. )?
  | \.{{2,}}+
  | \x1b\[ [\d;]{{0,20}} m (*SKIP)(*FAIL)                                 # a terminal's colours
  | \p{{Regional_Indicator}}{{1,2}}                                     # \X would reread flags
  | (?=[^\s\p{{Cc}}\p{{Cf}}\p{{M}}]) \X
    """,
    regex.VERBOSE,
)


def split_words(text: str, start: int = 0, end: int | None = None) -> list[Offsets]:
    """The words of `text[start:end]`. Only white space and invisible characters are left over."""
    return [match.span() for match in _WORD.finditer(text, start, end)]


def composed(words: Iterable[str]) -> list[str]:
    """An umlaut is the same letter however it is typed, and a soft hyphen is none."""
    return [
        w if w.isascii() else unicodedata.normalize("NFC", w).replace("\xad", "") for w in words
    ]
