"""Sets a transformer up for the trainer."""

import logging
import re
from pathlib import Path

from transformers import PreTrainedModel, PreTrainedTokenizerBase

from eigenname.architectures.bert import network
from eigenname.architectures.bert.low_rank import make_low_rank, merged
from eigenname.architectures.common.pretrained import (
    HEAD_SPEED_UP,
    prepare_fine_tuning,
    subword_encoder,
)
from eigenname.architectures.common.tagging import trainable_tagger
from eigenname.architectures.interface import Trainable, TrainingJob
from eigenname.store.fetch import fetch_model
from eigenname.store.manifest import MANIFEST, Manifest
from eigenname.store.stored_model import window_of

log = logging.getLogger(__name__)

# Each transformer layer learns this much more slowly than the one above it.
LAYER_DECAY = 0.9
# A step in a low-rank factor moves the layer less than a step in its whole matrix would.
LOW_RANK_SPEED_UP = 6


def trainable(job: TrainingJob) -> Trainable:
    folder = fetch_model(job.settings.base_model)
    model, tokenizer = _starting_point(folder, job.levels)
    embeddings = getattr(model.base_model, "embeddings", model.get_input_embeddings())
    prepare_fine_tuning(model, embeddings, on_cpu=job.on_cpu)
    if job.settings.low_rank:
        make_low_rank(model, folder)

    def learning_rate(name: str) -> float:
        rate = job.settings.learning_rate
        if not name.startswith(model.base_model_prefix):
            return rate * HEAD_SPEED_UP
        if name.endswith((".up", ".down")):
            rate *= LOW_RANK_SPEED_UP
        layer = re.search(r"\.(\d+)\.", name)
        below_top = model.config.num_hidden_layers - 1 - int(layer[1]) if layer else 0
        return float(rate * LAYER_DECAY**below_top)

    return trainable_tagger(
        job,
        network=model.train(),
        encoder=subword_encoder(tokenizer),
        window=window_of(model.config.to_dict()),
        learning_rate=learning_rate,
        epochs=4,
        patience=3,
        save=lambda copy, manifest, target: network.save(merged(copy), tokenizer, manifest, target),
    )


def _starting_point(
    folder: Path, levels: list[list[str]]
) -> tuple[PreTrainedModel, PreTrainedTokenizerBase]:
    """A model that knows all of these tags keeps what its heads have learned about them."""
    manifest = Manifest.load(folder) if (folder / MANIFEST).exists() else None
    rows = manifest.rows_for(levels) if manifest else None
    if manifest is None or rows is None:
        model, tokenizer = network.load_encoder(folder)
        network.set_new_head(model, levels)
        return model, tokenizer
    log.info("The base model knows these labels, so its heads are kept.")
    model, tokenizer = network.load_tagger(folder, manifest)
    network.set_head(model, model.classifier.weight[rows], model.classifier.bias[rows])
    return model, tokenizer
