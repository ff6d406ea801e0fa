"""Writing results so that a kill leaves nothing half done, and nothing is replaced unasked."""

import os
import secrets
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from eigenname.core.errors import EigennameError


def is_vacant(folder: Path) -> bool:
    return not folder.exists() or (folder.is_dir() and not any(folder.iterdir()))


def check_vacant(folder: Path) -> None:
    if not is_vacant(folder):
        raise EigennameError(f"{folder} exists and is not an empty folder. Choose another output.")


def check_file_output(output: Path, inputs: Iterable[Path] = (), *, overwrite: bool) -> None:
    if not output.parent.is_dir():
        raise EigennameError(f"Cannot write {output}: its folder does not exist.")
    if not output.exists():
        return
    if not output.is_file():
        raise EigennameError(f"Cannot write {output}: it is no ordinary file.")
    if any(path.exists() and output.samefile(path) for path in inputs):
        raise EigennameError(f"{output} is also an input. Choose another output.")
    if not overwrite:
        raise EigennameError(f"{output} exists. Choose another output, or pass --overwrite.")


@contextmanager
def atomic_folder(target: Path, *, replace: bool = True) -> Iterator[Path]:
    """Yield a folder to fill. It takes the place of `target` only once it is complete."""
    target = target.resolve()
    scratch = _scratch_name(target)
    new, old = scratch / "new", scratch / "old"
    new.mkdir(parents=True)
    try:
        if target.exists():
            shutil.copymode(target, new)
        yield new
        if not replace:
            check_vacant(target)
        if target.exists():
            target.rename(old)
        new.rename(target)
    finally:
        if old.exists() and not target.exists():
            old.rename(target)
        shutil.rmtree(scratch)


def _scratch_name(target: Path) -> Path:
    """On Windows, what is made in a folder of `tempfile`'s keeps that folder's private rights."""
    return target.with_name(f".{target.name[:100]}.{secrets.token_hex(6)}")


def link_or_copy(source: str | Path, target: str | Path) -> None:
    """Unlike moving, this leaves `source` where it is, whatever happens to `target`."""
    try:
        os.link(source, target)
    except OSError:
        shutil.copy2(source, target)


def open_for_text(path: Path) -> TextIO:
    """UTF-8 on every system. A lone surrogate is written as its JSON escape."""
    return path.open("w", encoding="utf-8", errors="backslashreplace", newline="")
