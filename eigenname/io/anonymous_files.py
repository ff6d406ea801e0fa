"""Writes outputs through files that have no name until they are complete.

The system frees such a file when its process ends, so not even SIGKILL leaves text on disk.
"""

import io
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import IO, TextIO

from eigenname.io.atomic import atomic_folder, check_vacant
from eigenname.io.output import open_output, translate_write_errors

PRIVATE_FILE_MODE = 0o600
_PRIVATE_DIRECTORY_MODE = 0o700
_COPY_CHUNK_BYTES = 1 << 20


def _open_anonymous_file(directory: Path, name: Path, mode: int = PRIVATE_FILE_MODE) -> IO[bytes]:
    """Open a file with no name on the file system of `directory`. Errors report `name`."""
    with translate_write_errors(name):
        try:
            # Only a file that was opened this way can be linked to a name later.
            descriptor = os.open(directory, os.O_TMPFILE | os.O_RDWR, mode)
        except (AttributeError, OSError):
            with tempfile.TemporaryFile(dir=directory) as file:
                descriptor = os.dup(file.fileno())
    return open_output(descriptor, name)


def open_temporary_file() -> IO[bytes]:
    """Open a file with no name in the system's temporary directory."""
    directory = Path(tempfile.gettempdir())
    return _open_anonymous_file(directory, directory)


@contextmanager
def open_atomic_file(target: Path, *, private: bool = False) -> Iterator[IO[bytes]]:
    """Yield a file that replaces `target` once the block ends without an error.

    It keeps the permissions of the file that it replaces. With `private` it has mode 0600.
    """
    path = target.resolve()
    mode = PRIVATE_FILE_MODE if private or path.exists() else 0o666
    with _open_anonymous_file(path.parent, target, mode) as file:
        yield file
        file.flush()
        with translate_write_errors(target):
            if not _link_file(file, path):
                _replace_file(file, path, mode, keep_permissions=not private)


@contextmanager
def open_atomic_text_file(target: Path, *, private: bool = False) -> Iterator[TextIO]:
    """As `open_atomic_file`, for UTF-8. A lone surrogate is written as its JSON escape."""
    with open_atomic_file(target, private=private) as file:
        stream = io.TextIOWrapper(file, "utf-8", "backslashreplace", newline="")
        yield stream
        stream.detach()


def _link_file(file: IO[bytes], path: Path) -> bool:
    """Give `file` the name `path`. Return False if it is taken or the system cannot link."""
    try:
        os.link(f"/proc/self/fd/{file.fileno()}", path)
    except OSError:
        return False
    return True


def _replace_file(file: IO[bytes], path: Path, mode: int, *, keep_permissions: bool) -> None:
    # No system call links over an existing name. The temporary name is fixed, so that if a kill
    # comes before the rename, the next write to `path` removes it.
    temporary_path = path.with_name(f".{path.name[:100]}.new")
    temporary_path.unlink(missing_ok=True)
    try:
        if not _link_file(file, temporary_path):
            file.seek(0)
            with open(temporary_path, "xb", opener=partial(os.open, mode=mode)) as copy:
                shutil.copyfileobj(file, copy)
        if keep_permissions and path.exists():
            shutil.copymode(path, temporary_path)
        temporary_path.replace(path)
    finally:
        temporary_path.unlink(missing_ok=True)


class DirectorySpool:
    """Holds the files of a directory, one after the other, in one anonymous file."""

    def __init__(self, spool: IO[bytes]) -> None:
        self._spool = spool
        self._start_offsets: dict[Path, int] = {}

    def start_file(self, relative_path: Path) -> IO[bytes]:
        """End the previous file, and return the stream to write `relative_path` to."""
        assert relative_path not in self._start_offsets
        self._start_offsets[relative_path] = self._spool.tell()
        return self._spool

    def extract_files(self, directory: Path, *, private: bool) -> None:
        """Write every file below `directory`."""
        ranges = pairwise([*self._start_offsets.values(), self._spool.tell()])
        self._spool.seek(0)
        for relative_path, (start, end) in zip(self._start_offsets, ranges, strict=True):
            for parent in reversed(relative_path.parents):
                mode = _PRIVATE_DIRECTORY_MODE if private else 0o777
                (directory / parent).mkdir(mode, exist_ok=True)
            with open_atomic_file(directory / relative_path, private=private) as file:
                for offset in range(start, end, _COPY_CHUNK_BYTES):
                    file.write(self._spool.read(min(_COPY_CHUNK_BYTES, end - offset)))


@contextmanager
def open_spooled_directory(target: Path, *, private: bool = False) -> Iterator[DirectorySpool]:
    """Yield a spool whose files go to the missing or empty `target` once the block ends.

    With `private`, only the owner can read them.
    """
    path = target.resolve()
    with translate_write_errors(target):
        path.parent.mkdir(parents=True, exist_ok=True)
    with _open_anonymous_file(path.parent, target) as file:
        yield (spool := DirectorySpool(file))
        # Private files skip the hidden staging directory, where a kill would leave them unseen.
        stage = _fill_in_place(target) if private else atomic_folder(target, replace=False)
        with translate_write_errors(target), stage as directory:
            spool.extract_files(directory, private=private)


@contextmanager
def _fill_in_place(directory: Path) -> Iterator[Path]:
    check_vacant(directory)
    is_new = not directory.exists()
    try:
        yield directory
    except BaseException:
        with suppress(OSError):
            for path in [directory] if is_new else list(directory.iterdir()):
                shutil.rmtree(path) if path.is_dir() else path.unlink()
        raise
