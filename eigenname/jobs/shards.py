"""`eigenname tag --ray`: each input file is a shard, which one worker on Ray Data tags.

A shard is an ordinary resumable job that ends in an atomic rename. So when Ray repeats one whose
worker died, no row is lost and none is doubled.
"""

import logging
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from tqdm import tqdm

from eigenname.core.errors import EigennameError
from eigenname.formats.inputs import Source, read_records
from eigenname.io.atomic import atomic_folder, check_vacant, link_or_copy
from eigenname.io.cache import fingerprint
from eigenname.io.files import stem
from eigenname.io.locking import lock_output
from eigenname.jobs.cluster import connected, ray
from eigenname.jobs.job import Job
from eigenname.jobs.journal import tag_to_file
from eigenname.store.stored_model import find_model


class _ShardTagger:
    def __init__(self, job: Job) -> None:
        self._job = job

    def __call__(self, batch: dict[str, Any]) -> dict[str, list[str]]:
        shards = zip(
            *(batch[name] for name in ("source", "format", "encoding", "target")), strict=True
        )
        errors = [
            self._tag(Source(Path(s), f or None, e or None), Path(t)) for s, f, e, t in shards
        ]
        return {"error": errors}

    def _tag(self, source: Source, target: Path) -> str:
        """A bad shard stops no other."""
        try:
            if not target.exists():
                tag_to_file(self._job, read_records([source], self._job.column), target)
        except EigennameError as error:
            return str(error)
        return ""


def tag_shards(job: Job, sources: Sequence[Source], output: Path) -> None:
    """`output` becomes a folder with a JSON Lines file for each source."""
    check_vacant(output)
    names = [f"{stem(source.path)}.jsonl" for source in sources]
    [(name, count)] = Counter(names).most_common(1)
    if count > 1:
        raise EigennameError(f"{count} inputs would be written to {name}. Rename them.")
    # The model is prepared once, and a wrong one is refused before any worker starts.
    job.prepare()
    with lock_output(output) as work:
        targets = [work / _key(job, source) for source in sources]
        shards = [
            {
                "source": str(source.path.resolve()),
                "format": source.input_format or "",
                "encoding": source.encoding or "",
                "target": str(target),
            }
            for source, target in zip(sources, targets, strict=True)
        ]
        # A worker has a working directory of its own, so it needs a folder's full path.
        model = find_model(job.model).name
        errors = _run(replace(job, model=model, options=job.options | {"threads": 1}), shards)
        if errors:
            raise EigennameError("\n".join([*errors, f"The other work is kept in {work}."]))
        with atomic_folder(output, replace=False) as folder:
            for name, target in zip(names, targets, strict=True):
                link_or_copy(target, folder / name)
        # Only now, and only these: others may be the shards of a run with other inputs.
        for target in targets:
            target.unlink()


def _key(job: Job, source: Source) -> str:
    file = source.path.stat()
    identity = (
        job.fingerprint,
        job.column,
        source.path.resolve(),
        source.input_format,
        source.encoding,
    )
    return f"{stem(source.path)}-{fingerprint((identity, file.st_size, file.st_mtime_ns))}.jsonl"


def _run(job: Job, shards: list[dict[str, str]]) -> list[str]:
    with connected():
        ray.data.DataContext.get_current().enable_progress_bars = False
        logging.getLogger("ray.data").setLevel(logging.ERROR)
        on_gpu = job.options.get("device", "cpu") != "cpu"
        places = int(ray.cluster_resources().get("GPU" if on_gpu else "CPU", 0))
        if not places:
            raise EigennameError(f"The Ray cluster has no {'GPU' if on_gpu else 'CPU'}.")
        workers = ray.data.ActorPoolStrategy(
            size=min(places, len(shards)), max_tasks_in_flight_per_actor=1
        )
        results = ray.data.from_items(shards, override_num_blocks=len(shards)).map_batches(
            _ShardTagger,
            fn_constructor_args=[job],
            batch_size=1,
            compute=workers,
            num_cpus=1,
            num_gpus=int(on_gpu),
        )
        rows = tqdm(results.iter_rows(), total=len(shards), unit=" shards", disable=None)
        return [row["error"] for row in rows if row["error"]]
