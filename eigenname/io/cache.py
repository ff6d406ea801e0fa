"""The folder for what is slow to make and can be made again."""

import hashlib
import os
import shutil
from collections.abc import Callable, Iterable
from pathlib import Path

from platformdirs import user_cache_path

from eigenname.core.errors import EigennameError
from eigenname.io.atomic import atomic_folder


def cache_root() -> Path:
    return Path(os.environ.get("EIGENNAME_CACHE") or user_cache_path("eigenname"))


def fingerprint(value: object) -> str:
    """A short name for a value, for cache keys. It must be built of Python's plain types."""
    return hashlib.sha256(ascii(value).encode()).hexdigest()[:16]


def fingerprint_files(paths: Iterable[Path]) -> str:
    contents = []
    for path in sorted(paths):
        with path.open("rb") as file:
            contents.append((path.name, hashlib.file_digest(file, "sha256").hexdigest()))
    return fingerprint(contents)


def cached_folder(name: str, fill: Callable[[Path], None]) -> Path:
    """The cache entry `name`, filled first if need be. An entry is complete or absent."""
    entry = cache_root() / name
    if entry.exists():
        return entry
    from filelock import FileLock

    try:
        entry.parent.mkdir(parents=True, exist_ok=True)
        # The system releases this lock when its holder is killed.
        with FileLock(f"{entry}.lock"):
            for leftover in entry.parent.glob(f".{entry.name}.*"):
                shutil.rmtree(leftover)
            if not entry.exists():
                with atomic_folder(entry) as folder:
                    fill(folder)
    except OSError as error:
        raise EigennameError(
            f"Cannot write to the cache {cache_root()}: {error.strerror or error}. "
            "Set EIGENNAME_CACHE to another folder."
        ) from error
    return entry
