"""A tagger for Ray Data's `map_batches`."""

from pathlib import Path
from typing import Any

import pyarrow as pa

from eigenname.formats.record import TEXT, beside, require_column
from eigenname.pipeline.loading import load

# Stated, because a batch with no entities would show no type.
ENTITIES = pa.list_(
    pa.struct(
        {
            "text": pa.string(),
            "label": pa.string(),
            "start": pa.int64(),
            "end": pa.int64(),
            "score": pa.float64(),
            "depth": pa.int64(),
            "fragments": pa.list_(pa.list_(pa.int64())),
        }
    )
)


class BatchTagger:
    """Adds the column `entities` to an Arrow table. Ray makes one for each worker."""

    def __init__(
        self, model: str | Path = "base", *, column: str = TEXT, threads: int = 1, **options: Any
    ) -> None:
        self._tagger = load(model, threads=threads, **options)
        self._column = column

    def __call__(self, batch: Any) -> pa.Table:
        table = pa.table(batch)
        columns = dict(zip(table.column_names, table.columns, strict=True))
        key = require_column(columns, self._column, "The batch")
        documents = self._tagger.tag_many(text or "" for text in columns[key].to_pylist())
        found = [document.to_dict()["entities"] for document in documents]
        return pa.table(beside({"entities": pa.array(found, ENTITIES)}, columns))
