"""Sets a BiLSTM up for the trainer: a new one, or one that goes on from a stored BiLSTM."""

from pathlib import Path

import torch

from eigenname.architectures.bilstm import features
from eigenname.architectures.bilstm.embeddings import LEARNED, initial_embeddings
from eigenname.architectures.bilstm.network import BiLstm
from eigenname.architectures.bilstm.stored import NAME, read_weights
from eigenname.architectures.bilstm.weights import CLASS_VECTORS, EMBEDDINGS, GAZETTEER, Weights
from eigenname.architectures.common.tagging import trainable_tagger
from eigenname.architectures.interface import Trainable, TrainingJob
from eigenname.runtime.int8 import dequantise
from eigenname.store.fetch import fetch_model
from eigenname.store.manifest import MANIFEST, Manifest
from eigenname.store.stored_model import WINDOW, StoredModel, find_model
from eigenname.text.subwords import Vocabulary

# At full speed, Adam would throw a rare subword's vector far at each sight of it.
PRETRAINED_EMBEDDING_SPEED = 0.3


def trainable(job: TrainingJob) -> Trainable:
    settings = job.settings
    if stored := _stored_bilstm(settings.base_model):
        vocabulary, network = _continued(job, stored)
    else:
        words = (word for sentence in job.sentences for word in sentence.words)
        vocabulary, vectors = initial_embeddings(settings.base_model, words)
        network = _new_network(job, vocabulary, vectors)
    gazetteer = features.NO_GAZETTEER
    if settings.gazetteer:
        gazetteer = features.count_gazetteer(job.sentences, job.manifest().labels)

    def learning_rate(name: str) -> float:
        is_pretrained = name == EMBEDDINGS and settings.base_model != LEARNED
        return settings.learning_rate * (PRETRAINED_EMBEDDING_SPEED if is_pretrained else 1)

    def save(trained: BiLstm, manifest: Manifest, folder: Path) -> None:
        tensors = trained.tensors()
        tensors[GAZETTEER[0]], tensors[GAZETTEER[1]] = gazetteer
        Weights(tensors, vocabulary).write(folder, manifest)

    return trainable_tagger(
        job,
        network=network,
        encoder=features.FeatureEncoder(vocabulary, gazetteer),
        window=WINDOW,
        learning_rate=learning_rate,
        epochs=8,
        patience=3,
        save=save,
    )


def _stored_bilstm(name: str) -> StoredModel | None:
    if name == LEARNED or Path(name).is_file():
        return None
    if not (fetch_model(name, files=[MANIFEST]) / MANIFEST).exists():
        return None
    stored = find_model(name)
    return stored if stored.manifest.architecture == NAME else None


def _new_network(job: TrainingJob, vocabulary: Vocabulary, vectors: torch.Tensor) -> BiLstm:
    manifest = job.manifest()
    classes = features.class_count(manifest.labels)
    return BiLstm(vectors, manifest.tag_count, classes, vocabulary.unknown_id, job.settings.dropout)


def _continued(job: TrainingJob, stored: StoredModel) -> tuple[Vocabulary, BiLstm]:
    """What the stored model has learned about labels is kept only where it fits these."""
    tensors, vocabulary = read_weights(stored)
    network = _new_network(job, vocabulary, torch.from_numpy(dequantise(tensors, EMBEDDINGS)))
    kept = {n: tensors[n] for n in network.state_dict().keys() & tensors.keys() - {EMBEDDINGS}}
    head = {name: kept.pop(name) for name in ("classifier.weight", "classifier.bias")}
    if (rows := stored.manifest.rows_for(job.levels)) is not None:
        kept |= {name: array[rows] for name, array in head.items()}
    if stored.manifest.labels != job.manifest().labels:
        kept.pop(CLASS_VECTORS, None)
    network.load_state_dict({name: torch.tensor(a) for name, a in kept.items()}, strict=False)
    return vocabulary, network
