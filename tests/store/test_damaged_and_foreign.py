"""Model folders that are damaged, or that others have written."""

import json
import shutil
from pathlib import Path

import pytest
import torch
from safetensors.numpy import load_file, save_file

import eigenname
from eigenname.store.tokenizer import read_vocabulary
from tests import toy
from tests.running import fails


@pytest.fixture
def folder(tiny, tmp_path):
    return shutil.copytree(tiny, tmp_path / "m")


def message(folder):
    return fails("tag", "--model", folder, "--text", "a")


def edit(path, **changes):
    path.write_text(json.dumps(json.loads(path.read_text()) | changes))


@pytest.mark.parametrize("name", ["model.safetensors", "inner_head.safetensors", "tokenizer.json"])
def test_a_truncated_file(folder, name):
    (folder / name).write_bytes((folder / name).read_bytes()[:-40])
    assert "is damaged" in message(folder)


@pytest.mark.parametrize(
    "change",
    [
        {"window": "126"},
        {"window": 0},
        {"window": 9000},
        {"least_score": 7},
        {"levels": [["B-PER"]]},
        {"levels": [["O", "B-PER"]], "calibration": None},
        {"crf": [[1]]},
        {"label_mode": "some"},
        {"format_version": "2"},
        {"colour": "blue"},
    ],
    ids=str,
)
def test_a_wrong_value_in_the_manifest(folder, change):
    edit(folder / "eigenname.json", **change)
    assert "is damaged" in message(folder)


class Trap:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return Path.touch, (self.path,)


def test_a_real_pickle_is_never_opened(folder, corpus, tmp_path):
    weights = {
        name: torch.from_numpy(a) for name, a in load_file(folder / "model.safetensors").items()
    }
    (folder / "model.safetensors").unlink()
    for content in (weights, weights | {"trap": Trap(tmp_path / "opened")}):
        torch.save(content, folder / "pytorch_model.bin")
        assert "safetensors" in message(folder)
        assert "safetensors" in fails(
            "train", "--data", corpus, "--base-model", folder, "--output", tmp_path / "o"
        )
    assert not (tmp_path / "opened").exists()


def test_a_model_with_no_head_or_no_tokenizer_is_refused(folder):
    (folder / "eigenname.json").unlink()
    (folder / "tokenizer.json").rename(folder / "away")
    assert "tokenizer.json is missing" in message(folder)
    (folder / "away").rename(folder / "tokenizer.json")
    weights = load_file(folder / "model.safetensors")
    save_file(
        {k: v for k, v in weights.items() if "classifier" not in k}, folder / "model.safetensors"
    )
    assert "no trained head" in message(folder)


@pytest.mark.parametrize("scheme", ["underscores", "IOB1", "X"])
def test_other_peoples_tags_are_understood(folder, scheme):
    (folder / "eigenname.json").unlink()
    tags = json.loads((folder / "config.json").read_text())["id2label"]
    renamed = {
        "underscores": lambda tag: tag.replace("-", "_"),
        # In IOB1, a name that follows no other begins with I-.
        "IOB1": lambda tag: {"B-PER": "I-PER", "I-PER": "B-PER"}.get(tag, tag),
        "X": lambda tag: {"I-LOCderiv": "X"}.get(tag, tag),
    }[scheme]
    edit(folder / "config.json", id2label={number: renamed(tag) for number, tag in tags.items()})
    tagger = eigenname.load(folder)
    assert toy.named(tagger.tag(toy.NESTED)) == toy.NESTED_ENTITIES[:2]
    assert tagger.labels == ["LOC", "LOCderiv", "ORG", "PER"]


def test_an_empty_line_in_a_vocabulary_is_no_special_token(tmp_path):
    (tmp_path / "vocab.txt").write_text("[PAD]\n\n[UNK]\n[CLS]\n[SEP]\n")
    assert read_vocabulary(tmp_path)[1:] == (2, 0)
