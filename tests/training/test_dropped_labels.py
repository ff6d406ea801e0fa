import pytest

from tests.running import succeeds


@pytest.mark.parametrize(
    ("label_map", "expected"), [("LOC=,ORG=MED", ["LOC, ORG"]), ("ORG=ORG", [])]
)
def test_train_names_labels_that_new_model_lacks(label_map, expected, tiny, corpus, tmp_path):
    options = ["--data", corpus, "--base-model", tiny, "--label-map", label_map, "--epochs", 0.2]
    lines = succeeds("train", *options, "--output", tmp_path).err.splitlines()
    lists = [line.partition("lacks them: ")[2].partition(".")[0] for line in lines]
    assert list(filter(None, lists)) == expected
