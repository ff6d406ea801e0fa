"""Hugging Face data sets: saved to a folder, or as a Parquet file."""

from collections.abc import Iterable
from pathlib import Path
from typing import IO, Any

from eigenname.core.errors import EigennameError
from eigenname.core.extras import require_extra
from eigenname.formats.corpus import Corpus
from eigenname.formats.json_corpora import from_records, word_records
from eigenname.formats.record import Tagged, WriteOptions


def is_saved_dataset(folder: Path) -> bool:
    return (folder / "state.json").is_file()


def read_dataset(path: Path) -> Corpus:
    require_extra("train", f"Reading {path} as a data set", "datasets")
    import pyarrow
    from datasets import ClassLabel, Dataset, List, load_from_disk
    from pyarrow import parquet

    try:
        dataset = load_from_disk(path) if path.is_dir() else Dataset(parquet.read_table(path))
    except (OSError, ValueError, pyarrow.ArrowException) as error:
        raise EigennameError(f"Cannot read {path} as a data set: {error}") from error
    # A column of tag numbers carries their names.
    lists = {
        name: kind.feature for name, kind in dataset.features.items() if isinstance(kind, List)
    }
    classes = {name: kind for name, kind in lists.items() if isinstance(kind, ClassLabel)}

    def named(place: str, row: dict[str, Any]) -> tuple[str, dict[str, Any]]:
        try:
            return place, row | {name: kind.int2str(row[name]) for name, kind in classes.items()}
        except ValueError as error:
            raise EigennameError(f"{place}: a word has no tag ({error}).") from error

    rows = enumerate(dataset.to_list(), start=1)
    return from_records((named(f"{path}, row {number}", row) for number, row in rows), str(path))


def write_dataset(results: Iterable[Tagged], target: IO[bytes], options: WriteOptions) -> None:
    require_extra("parquet", "Writing a data set")
    import pyarrow
    from pyarrow import parquet

    rows = list(word_records([document for document, _ in results]))
    parquet.write_table(pyarrow.Table.from_pylist(rows), target)
