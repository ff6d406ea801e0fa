"""The registry entry. Each function imports the runtime that it needs, and no other."""

from eigenname.architectures.bilstm.stored import NAME, read_weights
from eigenname.architectures.interface import (
    Architecture,
    OpenModel,
    Runtime,
    Trainable,
    TrainingJob,
)
from eigenname.architectures.settings import TAGGING_NETWORK
from eigenname.runtime.scoring import SubwordClassifier, check_fit
from eigenname.store.stored_model import StoredModel
from eigenname.store.tensors import reading_weights
from eigenname.text.windows import Batching

_BATCHING = Batching(subwords=1024)


def _open(stored: StoredModel, runtime: Runtime, open_model: OpenModel) -> SubwordClassifier:
    from eigenname.architectures.bilstm.graph import bilstm_graph
    from eigenname.runtime.session import OnnxNetwork

    weights = read_weights(stored)
    with reading_weights(stored.folder):
        check_fit(stored.manifest, len(weights.tensors["classifier.bias"]))
        graph, encoder = bilstm_graph(weights.tensors), weights.encoder()
    network = OnnxNetwork(graph, _BATCHING, runtime.threads)
    return SubwordClassifier(network, encoder, stored.manifest)


def _trainable(job: TrainingJob) -> Trainable:
    from eigenname.architectures.bilstm.training import trainable

    return trainable(job)


BILSTM = Architecture(
    name=NAME,
    summary="a bidirectional LSTM over subword embeddings",
    open=_open,
    export=lambda stored, folder: read_weights(stored).write(folder, stored.manifest),
    precision=lambda runtime: "int8",
    trainable=_trainable,
    reads=TAGGING_NETWORK | {"dropout", "gazetteer"},
    defaults={
        "crf": True,
        "learning_rate": 4e-3,
        "batch_subwords": 2048,
        "helper_weight": 0,
        "swapped_names": 0.15,
        "dropout": 0.35,
    },
)
