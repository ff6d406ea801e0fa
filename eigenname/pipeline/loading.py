"""`load`: from a model's name to a Tagger."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from eigenname.architectures.interface import Runtime
from eigenname.components.chain import Component, Options
from eigenname.components.name_lists import Names
from eigenname.components.patterns import Pattern
from eigenname.pipeline.opened import OpenedModel
from eigenname.pipeline.tagger import Tagger
from eigenname.store.stored_model import find_model


def load(
    model: str | Path = "base",
    *,
    device: str = "cpu",
    precision: str = "int8",
    threads: int | None = None,
    beams: int = 1,
    threshold: float | None = None,
    labels: Sequence[str] = (),
    plain: str | None = None,
    names: Mapping[str, Names] | None = None,
    ignore: Names = (),
    patterns: Sequence[Pattern] = (),
    spread: bool = False,
    components: Sequence[Component] = (),
) -> Tagger:
    """Open `base`, `fast`, `small`, a model folder or a Hub id.

    On the CPU a transformer runs in int8, which its first use prepares and caches.
    `precision="float32"` and `device="cuda"` run its float weights instead.
    `threads` limits the cores; by default a model takes all that it may use.
    `beams` is the width of a pointer model's search. The other decoders are exact.

    `threshold` replaces the model's own lowest score, and `labels` keeps only those.
    `plain` keeps the outer level, with `deriv` and `part` left out ("main") or "merged".
    `names` lists names by label, `ignore` what is never an entity, and `patterns` what has a form.
    With `spread`, a name that is found once is found in its whole document.
    `components` then run on the documents, in their order.
    """
    options = Options(
        threshold=threshold,
        labels=labels,
        plain=plain,
        names=names or {},
        ignore=ignore,
        patterns=patterns,
        spread=spread,
        components=components,
    )
    runtime = Runtime(device, precision, threads, beams)
    return Tagger(OpenedModel(find_model(model), runtime), options)
