"""Keeps two runs from writing the same output."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from eigenname.core.errors import EigennameError
from eigenname.io.output import translate_write_errors

log = logging.getLogger(__name__)

UNFINISHED = ".unfinished"
_MAX_ATTEMPTS = 100


@contextmanager
def lock_output(output: Path, process: str = "0", *, wait: bool = False) -> Iterator[Path]:
    """Lock `output`, and yield its work directory, which is removed if it is left empty.

    Each `process` of one run has its own lock. If another run holds the lock, raise an error,
    or with `wait`, block until that run ends. The system releases a killed run's lock.
    """
    resolved = output.resolve()
    lock_path = resolved.with_name(resolved.name + UNFINISHED) / f"{process}.lock"
    with translate_write_errors(output):
        lock = _acquire_lock(lock_path, output, wait=wait)
    try:
        yield lock_path.parent
    finally:
        # Unlink before releasing: afterwards the file may already be the next run's lock.
        with suppress(OSError):
            lock_path.unlink()
        lock.release()
        with suppress(OSError):
            lock_path.parent.rmdir()


def _acquire_lock(lock_path: Path, output: Path, *, wait: bool) -> Any:
    from filelock import FileLock, Timeout

    lock, timeout = FileLock(lock_path), 0
    attempts_left = _MAX_ATTEMPTS
    while True:
        try:
            lock.acquire(timeout=timeout)
        except Timeout:
            if not wait:
                raise EigennameError(f"Another run is writing {output}.") from None
            log.info("Waiting for another run that uses %s.", output)
            timeout = -1
        except (FileNotFoundError, FileExistsError):
            # The previous holder may have removed the work directory while this run created it.
            if not (attempts_left := attempts_left - 1):
                raise
        else:
            return lock
