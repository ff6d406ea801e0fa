"""The int8 form of a transformer: made once, checked against the float weights, and cached."""

import logging
from pathlib import Path

import numpy as np

from eigenname.architectures.bert.graph import bert_graph
from eigenname.architectures.bert.traced_graph import STRUCTURE, traced_graph
from eigenname.architectures.bert.weights import (
    check_head,
    joined_heads,
    needs_torch,
    pretrained_folder,
    read_weights,
)
from eigenname.core.extras import require_extra
from eigenname.core.schemes import OUTSIDE
from eigenname.decoding.probabilities import Scores, softmax
from eigenname.io.cache import cached_folder, fingerprint_files
from eigenname.io.files import read_json, write_json
from eigenname.runtime import int8
from eigenname.runtime.scoring import SubwordClassifier, check_fit
from eigenname.runtime.session import OnnxNetwork
from eigenname.store.manifest import Manifest
from eigenname.store.stored_model import StoredModel, read_config, window_of
from eigenname.store.tensors import Tensors, read_tensors, reading_weights, write_tensors
from eigenname.store.tokenizer import TOKENIZER_FILES, read_vocabulary, write_vocabulary
from eigenname.text.subwords import SubwordEncoder
from eigenname.text.windows import Batching
from eigenname.text.words import split_words

log = logging.getLogger(__name__)

# The subfolder in which a model folder may carry this form.
INT8 = "int8"
_WEIGHTS = "weights.safetensors"
_CHECK = "check.json"
INT8_FILES = (_WEIGHTS, _CHECK, *TOKENIZER_FILES)
# The probability that may move between tags, for each word that belongs to a name.
MOST_DISAGREEMENT = 0.05
# Raise this when preparing changes, so that old cache entries are not used.
_PREPARATION = 2
_BATCHING = Batching(subwords=320, smallest_step=8)
_CORES_PER_BATCH = 4


def open_int8(stored: StoredModel, threads: int | None) -> SubwordClassifier | None:
    """None for a model whose answers change in int8."""
    folder = int8_folder(stored)
    with reading_weights(folder):
        if read_json(folder / _CHECK)["precision"] != INT8:
            return None
    return _open(stored, read_tensors(folder / _WEIGHTS), folder, threads)


def open_float(stored: StoredModel, threads: int | None) -> SubwordClassifier:
    folder = stored.fetch()
    return _open(stored, _floats(folder, stored.manifest), pretrained_folder(folder), threads)


def _open(
    stored: StoredModel, tensors: Tensors, folder: Path, threads: int | None
) -> SubwordClassifier:
    """`folder` has the tokenizer, and a traced encoder's structure. This uses `tensors` up."""
    config = read_config(stored.folder)
    with reading_weights(stored.folder):
        [bias] = (tensors[name] for name in tensors if name.endswith("classifier.bias"))
        check_fit(stored.manifest, len(bias), window_of(config, stored.manifest.window))
        is_traced = (folder / STRUCTURE).exists()
        graph = traced_graph(folder, tensors) if is_traced else bert_graph(config, tensors)
    network = OnnxNetwork(graph, _BATCHING, threads, _CORES_PER_BATCH)
    return SubwordClassifier(network, SubwordEncoder(read_vocabulary(folder)), stored.manifest)


def int8_folder(stored: StoredModel) -> Path:
    """The one that the model brings along, or else the cached one."""
    if (brought := stored.fetch(f"{INT8}/*") / INT8).exists():
        return brought
    folder = stored.fetch()
    patterns = ("*.safetensors", "*config.json", "tokenizer.json", "vocab.*")
    key = fingerprint_files(path for pattern in patterns for path in folder.glob(pattern))
    return cached_folder(f"models/{key}-{_PREPARATION}", lambda target: _prepare(stored, target))


def _prepare(stored: StoredModel, target: Path) -> None:
    if needs_torch(stored):
        require_extra("train", f"Preparing {stored.name}", "torch", "transformers")
        from eigenname.architectures.bert.tracing import trace

        floats = trace(stored, target)
    else:
        write_vocabulary(target, read_vocabulary(pretrained_folder(stored.fetch())))
        floats = _floats(stored.fetch(), stored.manifest)
    log.info("Preparing %s in int8. This happens once.", stored.name)
    quantised = _quantised(floats)
    wanted, found = (
        _outer_probabilities(_open(stored, tensors.copy(), target, None))
        for tensors in (floats, quantised)
    )
    is_name = wanted.argmax(axis=1) != stored.manifest.levels[0].index(OUTSIDE)
    moved = np.abs(found - wanted).sum() / 2
    disagreement = round(float(moved / max(is_name.sum(), len(_check_sentences()))), 4)
    precision = INT8 if disagreement <= MOST_DISAGREEMENT else "float32"
    write_json(target / _CHECK, {"precision": precision, "disagreement": disagreement})
    if precision == INT8:
        write_tensors(target / _WEIGHTS, quantised)
    else:
        log.warning("In int8 this model's answers change, so it runs in float32.")


def _floats(folder: Path, manifest: Manifest) -> Tensors:
    check_head(folder)
    tensors = read_weights(folder)
    return tensors | joined_heads(tensors, folder) if manifest.levels[1:] else tensors


def _quantised(floats: Tensors) -> Tensors:
    """The layers' matrices and the word embeddings are nearly all of the size and the work."""
    tensors: Tensors = {}
    for name, array in floats.items():
        if name.endswith("word_embeddings.weight"):
            tensors |= int8.quantise(name, array, int8.FULL_RANGE)
        elif ".layer." in name and array.ndim == 2:
            tensors |= int8.quantise(name, array)
        # Left out is what only pretraining used.
        elif not name.startswith("cls.") and ".pooler." not in name:
            tensors[name] = array
    return tensors


def _outer_probabilities(model: SubwordClassifier) -> Scores:
    sentences = _check_sentences()
    logits = model.score([word for words in sentences for word in words], [*map(len, sentences)])
    return softmax(logits[:, : len(model.manifest.levels[0])])


def _check_sentences() -> list[list[str]]:
    lines = Path(__file__).with_name("check_sentences.txt").read_text(encoding="utf-8").splitlines()
    return [[line[start:end] for start, end in split_words(line)] for line in lines]
