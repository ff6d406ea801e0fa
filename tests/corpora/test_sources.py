"""Finding splits in a folder, and data sets on the Hub."""

import json

import datasets
import pytest

from eigenname import EigennameError
from eigenname.corpora.splits import find_split, locate, read_splits
from tests import toy


@pytest.mark.parametrize(
    ("name", "split"),
    [
        *(("val.jsonl", "dev"), ("NER-de-dev.tsv", "dev"), ("eng.testa", "dev")),
        *(("testset.conll", "test"), ("nerTest.tsv", "test"), ("TRAIN_2.txt", "train")),
        *(
            ("latest.jsonl", None),
            ("devices.tsv", None),
            ("constraint.txt", None),
            ("interval", None),
        ),
    ],
)
def test_a_splits_name_is_a_word_of_its_own(name, split, tmp_path):
    (tmp_path / name).touch()
    assert [s for s in ("train", "dev", "test") if find_split(tmp_path, s)] == (
        [split] if split else []
    )


@pytest.fixture
def hub_data(monkeypatch, tmp_path):
    """In the place of the Hub: data sets by revision, and the files of their repo."""
    revisions, files = {}, {}

    def load_dataset(repo, config=None, *, revision=None, data_dir=None):
        if revision not in revisions:
            raise RuntimeError("Dataset scripts are no longer supported")
        rows = {"tokens": [["Ida", "lacht"]], "tags": [revisions[revision]]}
        return datasets.DatasetDict(train=datasets.Dataset.from_dict(rows))

    monkeypatch.setenv("EIGENNAME_CACHE", str(tmp_path))
    monkeypatch.setattr(datasets, "load_dataset", load_dataset)
    monkeypatch.setattr("huggingface_hub.file_exists", lambda repo, name, **_: name in files)
    monkeypatch.setattr("huggingface_hub.hf_hub_download", lambda repo, name, **_: files[name])
    return revisions, files


def first(name):
    return toy.named(read_splits(locate(name))["train"].documents[0])


def test_a_revision_and_a_script(hub_data):
    with pytest.raises(EigennameError, match="it is a script"):
        first("hf:a/b")
    hub_data[0].update({"v2": ["B-CAT", "O"], "refs/convert/parquet": ["B-PER", "O"]})
    assert (first("hf:a/b@v2"), first("hf:a/b")) == ([("Ida", "CAT", 0)], [("Ida", "PER", 0)])


def test_tags_as_bare_numbers(hub_data, tmp_path):
    revisions, files = hub_data
    revisions[None] = [1, 0]
    with pytest.raises(EigennameError, match="not numbers"):
        first("hf:a/unnamed")
    files["dataset/label.json"] = tmp_path / "label.json"
    files["dataset/label.json"].write_text(json.dumps({"B-PER": 1, "O": 0}))
    assert first("hf:a/named") == [("Ida", "PER", 0)]
