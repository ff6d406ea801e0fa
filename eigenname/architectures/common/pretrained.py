"""Loads a pretrained transformer into PyTorch, from safetensors only and with no remote code."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import torch
import transformers
from safetensors import SafetensorError
from transformers import (
    CONFIG_MAPPING,
    AutoConfig,
    AutoModelForTokenClassification,
    AutoTokenizer,
    PreTrainedConfig,
    PreTrainedModel,
    PreTrainedTokenizerBase,
)

from eigenname.core.errors import EigennameError
from eigenname.store.stored_model import read_config
from eigenname.text.subwords import SubwordEncoder, Vocabulary

# A head learns this much faster than the pretrained layers below it.
HEAD_SPEED_UP = 5


@contextmanager
def quietly() -> Iterator[None]:
    """Hide the load reports, bars and warnings about things that are done on purpose here."""
    logging = transformers.logging
    verbosity, had_bars = logging.get_verbosity(), logging.is_progress_bar_enabled()
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    finally:
        logging.set_verbosity(verbosity)
        if had_bars:
            logging.enable_progress_bar()


@quietly()
def load_pretrained(
    folder: Path,
    config_folder: Path | None = None,
    auto_class: Any = AutoModelForTokenClassification,
    **options: Any,
) -> tuple[PreTrainedModel, PreTrainedTokenizerBase]:
    try:
        config = _config(config_folder or folder)
        tokenizer = AutoTokenizer.from_pretrained(folder, config=config, trust_remote_code=False)
        model = auto_class.from_pretrained(
            folder,
            config=config,
            dtype=torch.float32,
            use_safetensors=True,
            trust_remote_code=False,
            **options,
        )
    except (OSError, ValueError, SafetensorError) as error:
        reason = str(error).splitlines()[0]
        raise EigennameError(f"Cannot load the model in {folder}: {reason}") from error
    # Where its files are missing, transformers makes a tokenizer of the special tokens alone.
    if len(tokenizer) <= len(tokenizer.all_special_ids) + 1:
        raise EigennameError(f"{folder} is incomplete: tokenizer.json is missing.")
    return model, tokenizer


def _config(folder: Path) -> PreTrainedConfig:
    fields = read_config(folder)
    if (model_type := fields.pop("model_type")) not in CONFIG_MAPPING:
        raise ValueError("its config.json names no model type that transformers knows.")
    return AutoConfig.for_model(model_type, **fields)


def subword_encoder(tokenizer: PreTrainedTokenizerBase) -> SubwordEncoder:
    special_ids = tokenizer.unk_token_id or 0, tokenizer.pad_token_id or 0
    return SubwordEncoder(Vocabulary(tokenizer.backend_tokenizer, *special_ids))


def prepare_fine_tuning(transformer: Any, embeddings: torch.nn.Module, *, on_cpu: bool) -> None:
    # Frozen embeddings keep unseen words where the seen ones are, and make a step cheaper.
    embeddings.requires_grad_(False)
    if on_cpu:
        # For short windows on a CPU, the fused attention has the slower backward pass.
        transformer.set_attn_implementation("eager")
