"""The part of the set-up for training that all networks share which give a tag for each word."""

from functools import partial
from typing import Any

import torch

from eigenname.architectures.common.tag_loss import TagLoss, TagTargets
from eigenname.architectures.interface import Trainable, TrainingJob
from eigenname.runtime.scoring import SubwordClassifier
from eigenname.runtime.torch_network import TorchNetwork
from eigenname.store.manifest import Manifest
from eigenname.text.subwords import SubwordEncoder


def trainable_tagger(
    job: TrainingJob, *, encoder: SubwordEncoder, window: int, **fields: Any
) -> Trainable:
    """The network takes `input_ids` and `attention_mask`, and gives `.logits` for each subword."""

    def as_model(network: torch.nn.Module, manifest: Manifest, bf16: bool) -> SubwordClassifier:
        return SubwordClassifier(TorchNetwork(network, bf16=bf16), encoder, manifest)

    return Trainable(
        encoder=encoder,
        manifest=job.manifest(window=window, near_misses=True),
        targets=partial(TagTargets, levels=job.levels, settings=job.settings),
        loss=TagLoss(job.levels, crf=job.settings.crf),
        as_model=as_model,
        **fields,
    )
