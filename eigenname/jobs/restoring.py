"""`eigenname restore`: files through a key."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from eigenname.formats.inputs import Source
from eigenname.formats.rewriting import Cell
from eigenname.jobs.file_names import find_original_paths
from eigenname.jobs.rewriting import rewrite_all
from eigenname.redaction.key_file import read_key
from eigenname.redaction.placeholders import PLACEHOLDER, restore_text


def restore_files(
    sources: Sequence[Source], output: Path | None, key_path: Path, *, as_directory: bool
) -> None:
    """Restore `sources` into `output`, which only its owner can read."""
    restorer = _Restorer(key_path)
    relative_paths = None
    if output and as_directory:
        relative_paths = find_original_paths(restorer.load_key(), sources)
    rewrite_all(
        sources,
        output,
        lambda _: restorer.restore_rows,
        relative_paths=relative_paths,
        private=True,
    )


class _Restorer:
    """Reads the key as late as possible: in `redact … | … | restore`, it is still being written."""

    def __init__(self, key_path: Path) -> None:
        self._key_path = key_path
        self._key: dict[str, str] | None = None
        self._file_size: int | None = None

    def load_key(self) -> dict[str, str]:
        # Entries are only ever added, so the size tells whether the file has changed.
        size = self._key_path.stat().st_size if self._key_path.is_file() else None
        if self._key is None or size != self._file_size:
            self._key, self._file_size = read_key(self._key_path), size
        return self._key

    def restore_rows(self, rows: Iterable[list[Cell]]) -> Iterator[list[str]]:
        return ([self._restore_text(cell.text) for cell in row] for row in rows)

    def _restore_text(self, text: str) -> str:
        key = self._key
        if key is None or any(match[0] not in key for match in PLACEHOLDER.finditer(text)):
            key = self.load_key()
        return restore_text(text, key)
