"""Reads a stored BiLSTM of any format version."""

from eigenname.architectures.bilstm import version1
from eigenname.architectures.bilstm.weights import WEIGHTS, Weights
from eigenname.store.stored_model import StoredModel
from eigenname.store.tokenizer import TOKENIZER_FILES

NAME = "bilstm-crf"


def read_weights(stored: StoredModel) -> Weights:
    if stored.manifest.format_version == 1:
        return version1.migrate(stored.fetch(f"{version1.SUBFOLDER}/*"))
    return Weights.read(stored.fetch(WEIGHTS, *TOKENIZER_FILES))
