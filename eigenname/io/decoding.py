"""From a file's bytes to its text, as they arrive."""

import codecs
import io
import re
from collections.abc import Iterator

from eigenname.core.errors import EigennameError

BLOCK = 1 << 18
# Left to itself, the detector takes a short German text for Baltic or Turkish.
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "cp1252", "cp850", "mac-roman")
# What Windows's umlauts turn into when they are read as DOS's or the Mac's.
_SIGN_IN_A_WORD = re.compile("[A-Za-z][ˆ¸‰ﬂ÷³õ\u2500-\u25a0][a-z]")
_ADVICE = "Save it as UTF-8, or for `tag` and `redact`, name its encoding with --encoding."


def check_encoding(encoding: str) -> str:
    try:
        "a".encode(encoding).decode(encoding)
    except (LookupError, UnicodeError):
        raise EigennameError(f"Unknown encoding {encoding!r}. Try utf-8 or cp1252.") from None
    return encoding


def decode_text(content: bytes, name: str, encoding: str | None = None) -> str:
    return "".join(decode_stream(in_memory(content), name, encoding))


def in_memory(content: bytes) -> io.BufferedReader:
    return io.BufferedReader(io.BytesIO(content))


def decode_stream(stream: io.BufferedReader, name: str, given: str | None = None) -> Iterator[str]:
    """The text in pieces. The first piece that is not plain ASCII decides the encoding."""
    encoding, decoder, line = given, None, 1
    while True:
        block = stream.read(BLOCK) if stream.seekable() else stream.read1(BLOCK)
        if encoding is None and not (block.isascii() and b"\0" not in block):
            block += b"" if block.endswith((b"\n", b"\n\0")) else stream.readline(BLOCK)
            encoding = _detect(block, name)
        if decoder is None and encoding:
            decoder = codecs.getincrementaldecoder(encoding)()
        try:
            text = decoder.decode(block, final=not block) if decoder else block.decode("ascii")
        except UnicodeError as error:
            line += block.count(b"\n", 0, getattr(error, "start", 0))
            raise EigennameError(
                f"{name}:{line}: this is not valid {encoding}. {_ADVICE}"
            ) from None
        if not given and encoding and not encoding.startswith("utf"):
            _refuse_mixed(block, name, line)
        if not block:
            return
        yield text.removeprefix("\ufeff") if given and line == 1 else text
        line += text.count("\n")


def _detect(sample: bytes, name: str) -> str:
    import chardet

    is_utf16 = sample.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    # A table's digits and separators would only distract the detector.
    words = sample if is_utf16 else re.sub(rb"[^A-Za-z\x80-\xff]+", b" ", sample)
    ranking = chardet.detect_all(
        words, True, max_bytes=len(sample), include_encodings=_ENCODINGS, no_match_encoding=None
    )
    names = (guess["encoding"].replace("ascii", "utf-8") for guess in ranking if guess["encoding"])
    found = next((n for n in names if not _is_garbled(sample.decode(n, "replace"), n)), None)
    # Some exports leave a NUL after a text. A binary file is full of such characters.
    controls = len(re.findall(rb"[\x00-\x08\x0e-\x1f]", sample)) if b"\0" in sample else 0
    if not found or (controls > len(sample) / 20 and not is_utf16):
        raise EigennameError(f"{name} is not text in an encoding that is usual here. {_ADVICE}")
    return codecs.lookup(found).name


def _is_garbled(text: str, encoding: str) -> bool:
    """Windows-1252 is so much likelier than the DOS and Mac encodings that one sign decides."""
    return encoding.lower() in ("cp850", "macroman") and bool(_SIGN_IN_A_WORD.search(text))


def _refuse_mixed(block: bytes, name: str, first_line: int) -> None:
    """UTF-8 with one stray byte passes for an 8-bit encoding, and `Möller` becomes `MÃ¶ller`."""
    from ftfy.badness import is_bad

    as_utf8 = block.decode(errors="surrogateescape")
    has_utf8_letters = re.search("[\xa0-\u017f\u2010-\u20ac]", as_utf8)
    if has_utf8_letters and is_bad(block.decode("cp1252", errors="replace")):
        stray = re.search("[\udc80-\udcff]", as_utf8) or re.search("[^\0-\x7f]", as_utf8)
        line = first_line + as_utf8.count("\n", 0, stray.start() if stray else 0)
        raise EigennameError(f"{name}:{line}: this line is encoded unlike the others. {_ADVICE}")
