"""BART with a pointer head, in PyTorch. On disk it is a stock BART, with the head beside it."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import torch
from safetensors import SafetensorError
from safetensors.torch import load_file, save_file
from transformers import AutoModel, PreTrainedModel, PreTrainedTokenizerBase

from eigenname.architectures.common.pretrained import load_pretrained, quietly
from eigenname.core.errors import EigennameError
from eigenname.store.manifest import Manifest
from eigenname.store.stored_model import read_config

HEAD = "pointer_head.safetensors"
# An entity has to lie within one window, so they are longer than a tagger's.
WINDOW = 254
# BART's decoder was pretrained to begin with two fixed tokens.
_OPENING = 2


class Source(NamedTuple):
    """What the decoder needs of a batch of windows."""

    states: torch.Tensor
    mask: torch.Tensor
    # For each symbol: what its score is measured against, and what is fed back once it is chosen.
    keys: torch.Tensor
    inputs: torch.Tensor

    def take(self, rows: torch.Tensor) -> "Source":
        return Source(*(part[rows] for part in self))


class PointerNetwork(torch.nn.Module):
    def __init__(self, bart: PreTrainedModel, labels: int) -> None:
        super().__init__()
        width = bart.config.d_model
        self.bart = bart
        self.head = torch.nn.Sequential(
            torch.nn.Linear(width, width), torch.nn.GELU(), torch.nn.Linear(width, width)
        )
        self.head.symbols = torch.nn.Parameter(torch.zeros(1 + labels, width))
        self.longest: int = bart.config.max_position_embeddings - _OPENING

    @torch.no_grad()
    def start_symbols_as(self, spellings: Sequence[Sequence[int]]) -> None:
        """The end and the labels begin as the mean of their subwords' embeddings."""
        embed = self.bart.get_input_embeddings()
        means = [embed(torch.tensor(ids)).mean(dim=0) for ids in spellings]
        self.head.get_parameter("symbols").copy_(torch.stack(means))

    def encode(self, ids: torch.Tensor, mask: torch.Tensor) -> Source:
        states = self.bart.encoder(input_ids=ids, attention_mask=mask).last_hidden_state
        # Nothing points at the start token.
        tokens = self.bart.get_input_embeddings()(ids[:, 1:])
        symbols = self.head.get_parameter("symbols").expand(len(ids), -1, -1)
        mixed = (self.head(states[:, 1:]) + tokens) / 2
        return Source(states, mask, torch.cat([symbols, mixed], 1), torch.cat([symbols, tokens], 1))

    def decode(self, source: Source, symbols: torch.Tensor, cache: Any = None) -> torch.Tensor:
        """Logits for the symbol after each of `symbols`, and unless cached, for the first one."""
        inputs = source.inputs.take_along_dim(symbols[..., None], dim=1)
        is_new = cache is None or not cache.get_seq_length()
        if is_new:
            config = self.bart.config
            opening = symbols.new_tensor([config.decoder_start_token_id, config.bos_token_id])
            embedded = self.bart.get_input_embeddings()(opening)
            inputs = torch.cat([embedded.expand(len(symbols), -1, -1), inputs], dim=1)
        states = self.bart.decoder(
            inputs_embeds=inputs,
            encoder_hidden_states=source.states,
            encoder_attention_mask=source.mask,
            cache=cache,
            use_cache=cache is not None,
        ).last_hidden_state[:, _OPENING - 1 if is_new else 0 :]
        # Logits of 20 and more would lose their decimals in 16 bits.
        with torch.autocast(states.device.type, enabled=False):
            logits: torch.Tensor = states.float() @ source.keys.float().transpose(1, 2)
        return logits


def load_bart(folder: Path, labels: int) -> tuple[PointerNetwork, PreTrainedTokenizerBase]:
    if read_config(folder)["model_type"] != "bart":
        raise EigennameError(f"A pointer model needs a BART, such as facebook/bart-base: {folder}.")
    bart, tokenizer = load_pretrained(folder, auto_class=AutoModel)
    return PointerNetwork(bart, labels), tokenizer


def load(folder: Path, manifest: Manifest) -> tuple[PointerNetwork, PreTrainedTokenizerBase]:
    network, tokenizer = load_bart(folder, len(manifest.labels))
    try:
        network.head.load_state_dict(load_file(folder / HEAD))
    except (OSError, RuntimeError, SafetensorError) as error:
        raise EigennameError(f"{folder / HEAD} is missing or damaged.") from error
    return network.eval(), tokenizer


@quietly()
def save(
    network: PointerNetwork, tokenizer: PreTrainedTokenizerBase, manifest: Manifest, folder: Path
) -> None:
    network.bart.save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    save_file({name: part.cpu() for name, part in network.head.state_dict().items()}, folder / HEAD)
    manifest.save(folder)
