"""Gives redacted files neutral names, and restored files their original paths."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path

from eigenname.formats.inputs import Source
from eigenname.io.files import stem
from eigenname.jobs.rewriting import result_ending
from eigenname.redaction.placeholders import DIRECTORY, FILE
from eigenname.redaction.redactor import Redactor


def assign_redacted_paths(redactor: Redactor, sources: Sequence[Source]) -> list[Path]:
    """Return `FILE_1.txt` and so on for `sources`, and add their original paths to the key."""
    for directory in dict.fromkeys(source.directory for source in sources if source.directory):
        redactor.placeholder(DIRECTORY, str(directory))
    names = (redactor.placeholder(FILE, s.name).strip("[]") + result_ending(s) for s in sources)
    return _make_unique([Path(name) for name in names])


def find_original_paths(key: Mapping[str, str], sources: Sequence[Source]) -> list[Path]:
    """Return the path of each of `sources` below the output directory of `restore`.

    A file that `key` names gets the path that it had below the redacted directory. Any other file
    keeps its own. Every path is relative to a common ancestor, so none can leave the output.
    """
    directories = {_normalize(v) for name, v in key.items() if name.startswith(f"[{DIRECTORY}_")}
    # Each source's path, and the directory that it is to be relative to.
    key_entries: dict[Source, tuple[Path, Path]] = {}
    other_entries: dict[Source, tuple[Path, Path]] = {}
    for source in sources:
        name = stem(source.path)
        if name.startswith(f"{FILE}_") and (original := key.get(f"[{name}]")):
            path = _normalize(original)
            root = next((parent for parent in path.parents if parent in directories), path.parent)
            key_entries[source] = path, root
        else:
            path = _normalize(source.path)
            other_entries[source] = path, _normalize(source.directory or path.parent)
    paths = _make_relative(key_entries) | _make_relative(other_entries)
    return _make_unique([paths[source] for source in sources])


def _make_relative(entries: Mapping[Source, tuple[Path, Path]]) -> dict[Source, Path]:
    ancestor = os.path.commonpath([root for _, root in entries.values()]) if entries else ""
    return {
        source: path.parent.relative_to(ancestor) / (stem(path) + result_ending(source))
        for source, (path, _) in entries.items()
    }


def _normalize(path: str | Path) -> Path:
    # Unlike `resolve`, this ignores links: the original files need not exist any more.
    return Path(os.path.abspath(path))  # noqa: PTH100


def _make_unique(paths: Sequence[Path]) -> list[Path]:
    """`a.pdf` and `a.docx` both become `a.txt`, so a later one gets a number as a prefix."""
    unique_paths: dict[Path, None] = {}
    for number, path in enumerate(paths, start=1):
        while path in unique_paths:
            path = path.with_name(f"{number}-{path.name}")
        unique_paths[path] = None
    return list(unique_paths)
