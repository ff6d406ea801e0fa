"""The network in PyTorch.

In memory the heads are one classifier. On disk the outer head is that of a stock
token-classification model, and the inner head lies in a file of its own.
"""

import copy
from pathlib import Path

import torch
from transformers import PreTrainedModel, PreTrainedTokenizerBase

from eigenname.architectures.bert.weights import (
    INNER_HEAD,
    check_head,
    is_adapter,
    joined_heads,
    pretrained_folder,
    read_weights,
)
from eigenname.architectures.common.pretrained import load_pretrained, quietly
from eigenname.core.schemes import OUTSIDE
from eigenname.store.manifest import Manifest
from eigenname.store.tensors import write_tensors


def load_encoder(folder: Path) -> tuple[PreTrainedModel, PreTrainedTokenizerBase]:
    """With an adapter merged in, and with the outer head alone, if it has one."""
    if not is_adapter(folder):
        return load_pretrained(folder)
    base = pretrained_folder(folder)
    model, tokenizer = load_pretrained(base, folder, ignore_mismatched_sizes=True)
    merged = {name: torch.from_numpy(array) for name, array in read_weights(folder).items()}
    model.load_state_dict(merged, strict=False)
    return model, tokenizer


def load_tagger(
    folder: Path, manifest: Manifest
) -> tuple[PreTrainedModel, PreTrainedTokenizerBase]:
    check_head(folder)
    model, tokenizer = load_encoder(folder)
    if manifest.levels[1:]:
        outer = {f"classifier.{k}": v.numpy() for k, v in model.classifier.state_dict().items()}
        set_head(model, *map(torch.from_numpy, joined_heads(outer, folder).values()))
    return model.eval(), tokenizer


def set_head(model: PreTrainedModel, weight: torch.Tensor, bias: torch.Tensor) -> None:
    head = torch.nn.Linear(weight.shape[1], weight.shape[0], device=weight.device)
    head.load_state_dict({"weight": weight, "bias": bias})
    model.classifier = head
    model.num_labels = len(bias)


def set_new_head(model: PreTrainedModel, levels: list[list[str]]) -> None:
    """Start out sure of `O`, so that the first steps do not bend the encoder to learn just that."""
    bias = torch.tensor([4.0 if tag == OUTSIDE else 0.0 for tags in levels for tag in tags])
    set_head(model, 0.02 * torch.randn(len(bias), model.classifier.in_features), bias)


@quietly()
def save(
    model: PreTrainedModel, tokenizer: PreTrainedTokenizerBase, manifest: Manifest, folder: Path
) -> None:
    tags = manifest.levels[0]
    head = model.classifier.state_dict()
    stock = copy.deepcopy(model).cpu()
    set_head(stock, head["weight"][: len(tags)], head["bias"][: len(tags)])
    stock.config.id2label = dict(enumerate(tags))
    stock.config.label2id = {tag: index for index, tag in enumerate(tags)}
    stock.save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    if manifest.levels[1:]:
        inner = {name: tensor[len(tags) :].cpu().numpy() for name, tensor in head.items()}
        write_tensors(folder / INNER_HEAD, inner)
    manifest.save(folder)
