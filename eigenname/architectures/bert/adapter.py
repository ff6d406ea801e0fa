"""A fine-tuned transformer as a PEFT adapter: its difference from the base model, at low rank."""

from pathlib import Path

import torch
from peft import LoraConfig, get_peft_model
from peft.tuners.lora import LoraLayer

from eigenname.architectures.bert.network import load_encoder
from eigenname.architectures.bert.weights import INNER_HEAD, RANK
from eigenname.architectures.common.pretrained import load_pretrained, quietly
from eigenname.core.errors import EigennameError
from eigenname.store.fetch import PINNED_REVISIONS, fetch_model
from eigenname.store.provenance import pretrained_model
from eigenname.store.stored_model import CONFIG, StoredModel, copy_files


@quietly()
@torch.no_grad()
def save_adapter(stored: StoredModel, target: Path) -> None:
    """Linear layers are cut to `RANK` by SVD. Biases, norms and heads are kept as they are."""
    source = stored.fetch()
    if not (base_model := pretrained_model(source)):
        raise EigennameError(f"{stored.name} was not trained from a model on the Hub.")
    tuned, _ = load_encoder(source)
    base, _ = load_pretrained(fetch_model(base_model), source, ignore_mismatched_sizes=True)
    if not torch.equal(*(model.get_input_embeddings().weight for model in (tuned, base))):
        raise EigennameError(f"{source} does not have the embeddings of {base_model}.")

    def named(kind: type) -> list[str]:
        return [name for name, part in tuned.named_modules() if isinstance(part, kind)]

    config = LoraConfig(
        task_type="TOKEN_CLS",
        r=RANK,
        lora_alpha=RANK,
        target_modules=[name for name in named(torch.nn.Linear) if name != "classifier"],
        bias="lora_only",
        modules_to_save=named(torch.nn.LayerNorm),
    )
    adapted = get_peft_model(tuned, config, revision=PINNED_REVISIONS.get(base_model))
    adapted.peft_config["default"].base_model_name_or_path = base_model
    for name, layer in tuned.named_modules():
        if isinstance(layer, LoraLayer):
            difference = layer.get_base_layer().weight - base.get_submodule(name).weight
            left, values, right = torch.linalg.svd(difference, full_matrices=False)
            scale = values[:RANK].sqrt()
            layer.lora_B["default"].weight[:, : len(scale)] = left[:, :RANK] * scale
            layer.lora_A["default"].weight[: len(scale)] = right[:RANK] * scale[:, None]
    adapted.half().save_pretrained(target, save_embedding_layers=False)
    (target / "README.md").unlink()
    copy_files(source, (CONFIG, INNER_HEAD), target)
    stored.manifest.save(target)
