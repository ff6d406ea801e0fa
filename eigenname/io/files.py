"""Reading users' text files, whole or as a stream."""

import bz2
import gzip
import io
import json
import os
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

from eigenname.core.errors import EigennameError
from eigenname.io.decoding import decode_stream
from eigenname.io.locking import UNFINISHED

# In characters: one document, line or cell to tag, and a file that has to be read whole.
LARGEST_TEXT = 50_000_000
LARGEST_FILE = 200_000_000
_UNPACKERS: dict[str, Callable[[IO[bytes]], Any]] = {".gz": gzip.open, ".bz2": bz2.open}


def ending(path: Path) -> str:
    """`.jsonl` for `News.JSONL.gz`."""
    return _without_packing(path).suffix.lower()


def stem(path: Path) -> str:
    return _without_packing(path).stem


def _without_packing(path: Path) -> Path:
    return path.with_suffix("") if path.suffix.lower() in _UNPACKERS else path


def files_below(folder: Path, left_out: Iterable[Path] = ()) -> list[Path]:
    """From subfolders and linked ones too, by name, and without what is hidden or unfinished."""

    def refuse(error: OSError) -> None:
        raise EigennameError(f"Cannot read {error.filename}: {error.strerror}.")

    def is_meant(path: Path) -> bool:
        is_ours = path.name.endswith(UNFINISHED) or path.resolve() in seen
        return not (is_ours or path.name.startswith((".", "~$")))

    files: list[Path] = []
    seen = {path.resolve() for path in (folder, *left_out)}
    for parent, folders, names in os.walk(folder, onerror=refuse, followlinks=True):
        # Real folders first, so that a link to one of them is what is passed over.
        paths = sorted((Path(parent, name) for name in folders), key=Path.is_symlink)
        folders.clear()
        for path in filter(is_meant, paths):
            seen.add(path.resolve())
            folders.append(path.name)
        files += filter(is_meant, (Path(parent, name) for name in names))
    return sorted(files)


@contextmanager
def reading(name: str | Path) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except (OSError, EOFError, UnicodeError, zlib.error) as error:
        reason = getattr(error, "strerror", None) or error
        raise EigennameError(f"Cannot read {name}: {reason}.") from error


def unpacked(path: Path, file: IO[bytes]) -> io.BufferedReader:
    stream: io.BufferedReader = _UNPACKERS.get(path.suffix.lower(), lambda same: same)(file)
    return stream


def joined(pieces: Iterable[str], name: str, limit: int | None = None) -> str:
    """A text from its pieces. It is refused as soon as it passes the limit."""
    kept, size, limit = [], 0, limit or LARGEST_TEXT
    for piece in pieces:
        kept.append(piece)
        if (size := size + len(piece)) > limit:
            raise too_large(name, limit)
    return "".join(kept)


def lines_of(pieces: Iterable[str], name: str, limit: int | None = None) -> Iterator[str]:
    """Lines with their ends. Unlike `str.splitlines`, no other control character ends one."""
    unfinished: list[str] = []
    count, size, limit = 0, 0, limit or LARGEST_TEXT
    for piece in pieces:
        unfinished.append(piece)
        size += len(piece)
        if "\n" in piece or "\r" in piece:
            lines = io.StringIO("".join(unfinished), newline="").readlines()
            # A carriage return at the end may be the first half of a Windows line end.
            unfinished = [] if lines[-1].endswith("\n") else [lines.pop()]
            size = sum(map(len, unfinished))
            if lines and len(lines[0]) > limit:
                raise too_large(f"{name}:{count + 1}: the line", limit)
            count += len(lines)
            yield from lines
        if size > limit:
            raise too_large(f"{name}:{count + 1}: the line", limit)
    yield from io.StringIO("".join(unfinished), newline="")


def too_large(what: str, limit: int) -> EigennameError:
    return EigennameError(f"{what} is larger than the limit of {limit // 10**6:,} MB. Split it.")


def read_text(path: Path) -> str:
    with reading(path), path.open("rb") as file:
        return joined(decode_stream(unpacked(path, file), str(path)), str(path), LARGEST_FILE)


def split_lines(text: str) -> Iterator[str]:
    return (line.rstrip("\n") for line in io.StringIO(text, newline=None))


def read_lines(path: Path) -> Iterator[str]:
    with reading(path), path.open("rb") as file:
        lines = lines_of(decode_stream(unpacked(path, file), str(path)), str(path))
        yield from (line.rstrip("\r\n") for line in lines)


def read_json(path: Path) -> Any:
    return parse_json(read_text(path), str(path))


def parse_json(text: str, name: str, first_line: int = 1) -> Any:
    try:
        return _DECODER.decode(text)
    except (ValueError, RecursionError) as error:
        line, reason = first_line + getattr(error, "lineno", 1) - 1, getattr(error, "msg", error)
        raise EigennameError(f"{name}:{line}: not valid JSON: {reason}.") from error


def _without_loss(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Of two values under one key, `dict` alone would keep only the last."""
    fields = dict(pairs)
    if len(fields) == len(pairs):
        return fields
    return dict(zip(distinct_names(key for key, _ in pairs), (v for _, v in pairs), strict=True))


_DECODER = json.JSONDecoder(object_pairs_hook=_without_loss)


def distinct_names(names: Iterable[str]) -> list[str]:
    """A column with no name, or with an earlier one's, is named by its number."""
    given = list(names)
    taken: dict[str, None] = {}
    reserved = set(given)
    for number, name in enumerate(given, start=1):
        if not name or name in taken:
            name = f"{name or 'column'}_{number}"
            while name in reserved or name in taken:
                name += "_"
        taken[name] = None
    return list(taken)


def encode_json(content: Any) -> bytes:
    text = json.dumps(content, indent=2, ensure_ascii=False) + "\n"
    return text.encode(errors="backslashreplace")


def write_json(path: Path, content: Any) -> None:
    path.write_bytes(encode_json(content))
