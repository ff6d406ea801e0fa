"""The graphs against PyTorch, and int8 against the float weights."""

import json
from collections import Counter

import numpy as np
import onnx
import pytest
import torch
from transformers import AutoConfig, AutoModelForTokenClassification, AutoTokenizer

import eigenname
from eigenname.architectures.bert import prepare
from eigenname.architectures.bert.entry import _open_in_torch
from eigenname.runtime import session
from eigenname.store.stored_model import find_model
from tests import toy

WORDS, LENGTHS = ["Ida", "wohnt", "in", "Leipzig", "Graz", "regnet"], [4, 2]


@pytest.fixture
def graphs(monkeypatch):
    """The graph of each session that is opened."""
    opened, open_session = [], session._open

    def spy(model, weights, threads):
        nodes = onnx.load_from_string(model).graph.node
        opened.append(Counter(node.op_type for node in nodes))
        return open_session(model, weights, threads)

    monkeypatch.setattr(session, "_open", spy)
    return opened


def test_int8_is_int8_and_agrees_with_float(tiny, tagger, graphs):
    quick, exact = (eigenname.load(tiny, precision=name) for name in ("int8", "float32"))
    assert [graph["MatMulIntegerToFloat"] for graph in graphs] == [8, 0]
    texts = toy.texts(50, seed=4)
    assert [*map(toy.named, quick.tag_many(texts))] == [*map(toy.named, exact.tag_many(texts))]


def test_a_bilstm_runs_in_int8(graphs):
    eigenname.load("small")
    assert graphs[0]["DynamicQuantizeLSTM"] == 2


def test_a_quantised_model_that_disagrees_is_not_handed_out(tiny, tmp_path, monkeypatch):
    monkeypatch.setenv("EIGENNAME_CACHE", str(tmp_path))
    monkeypatch.setattr(
        prepare, "_quantised", lambda t: t | {"classifier.weight": -t["classifier.weight"]}
    )
    assert toy.named(eigenname.load(tiny).tag(toy.NESTED)) == toy.NESTED_ENTITIES
    [check] = tmp_path.glob("models/*/check.json")
    assert json.loads(check.read_text())["precision"] == "float32"


@pytest.mark.parametrize(
    "family", ["bert", "roberta", "xlm-roberta", "distilbert", "electra", "albert"]
)
def test_each_family_gives_pytorchs_logits(family, tiny, tmp_path, graphs):
    torch.manual_seed(0)
    tokenizer = AutoTokenizer.from_pretrained(tiny)
    sizes = {
        "hidden_size": 64,
        "num_hidden_layers": 2,
        "num_attention_heads": 2,
        "intermediate_size": 96,
    }
    settings = {"id2label": {0: "O", 1: "B-PER"}, "pad_token_id": 0, "initializer_range": 0.08}
    config = AutoConfig.for_model(family, vocab_size=len(tokenizer), **sizes, **settings)
    for part in (AutoModelForTokenClassification.from_config(config), tokenizer):
        part.save_pretrained(tmp_path)
    wanted = _open_in_torch(find_model(tmp_path), "cpu").score(WORDS, LENGTHS)
    for precision, tolerance in (("float32", 1e-4), ("int8", 0.1)):
        found = eigenname.load(tmp_path, precision=precision).model.score(WORDS, LENGTHS)
        np.testing.assert_allclose(found, wanted, atol=tolerance)
    assert graphs[-1]["MatMulIntegerToFloat"]
