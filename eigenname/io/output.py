"""Output streams whose errors name the output, wherever in a reader or writer they are raised."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any, cast

from eigenname.core.errors import EigennameError

STANDARD_OUTPUT = "standard output"


@contextmanager
def translate_write_errors(name: str | Path) -> Iterator[None]:
    """Raise an `OSError` as an `EigennameError` about `name`. A closed pipe is not an error."""
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise EigennameError(f"Cannot write {name}: {error.strerror or error}.") from error


def open_output(file: int | Path, name: str | Path) -> IO[bytes]:
    """Open the descriptor or existing path `file` to read and write. Errors report `name`."""
    with translate_write_errors(name):
        return io.BufferedRandom(_OutputFile(file, name))


def open_standard_output() -> IO[bytes]:
    """Return an unbuffered binary stream that writes to `sys.stdout`."""
    return cast(IO[bytes], _StandardOutput())


class _OutputFile(io.FileIO):
    def __init__(self, file: int | Path, name: str | Path) -> None:
        super().__init__(file, "r+")
        self._output_name = name

    def write(self, data: Any) -> int:
        with translate_write_errors(self._output_name):
            return super().write(data)


class _StandardOutput(io.RawIOBase):
    def write(self, data: Any) -> int:
        with translate_write_errors(STANDARD_OUTPUT):
            return sys.stdout.buffer.write(data)
