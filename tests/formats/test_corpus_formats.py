"""Each corpus format as its tool writes it, `convert`, and `inspect`."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from eigenname import Document, EigennameError, Entity
from eigenname.corpora.convert import TARGET_FORMATS
from eigenname.corpora.reading import read_corpus
from eigenname.corpora.splits import read_splits
from eigenname.formats.record import WriteOptions
from eigenname.formats.table import FORMATS
from eigenname.formats.writing import save
from tests import strategies, toy
from tests.running import SHARED, fails, needs_corpora, succeeds

TEXT = "😀 Ida in Bad Ems"
NAMED = [("Ida", "PER", 0), ("Bad Ems", "LOC", 0)]
SPANS = [{"start": 2, "end": 5, "label": "PER"}, {"start": 9, "end": 16, "label": "LOC"}]
TAGS = ["O", "B-PER", "O", "B-LOC", "I-LOC"]


def regions(shift=0):
    return [
        {"start": s["start"] + shift, "end": s["end"] + shift, "text": name, "labels": [label]}
        for s, (name, label, _) in zip(SPANS, NAMED, strict=True)
    ]


def task(shift=0):
    result = [{"type": "labels", "value": value} for value in regions(shift)]
    answers = [{"result": [*result, {"type": "relation"}]}, {"result": [], "was_cancelled": True}]
    return {"id": 1, "data": {"text": TEXT}, "annotations": answers}


def lines(*objects):
    return "\n".join(map(json.dumps, objects))


def written_and_read(documents, name, folder):
    path = folder / ("corpus" if FORMATS[name].is_folder else f"a{FORMATS[name].corpus_endings[0]}")
    save(((document, {}) for document in documents), name, path, WriteOptions(is_gold=True))
    return read_corpus(path).documents


@pytest.mark.parametrize("name", TARGET_FORMATS)
@given(data=st.data())
def test_what_is_written_is_read_back(name, data, tmp_path_factory):
    documents = data.draw(
        st.lists(strategies.documents(FORMATS[name].holds), min_size=1, max_size=3)
    )
    assert written_and_read(documents, name, tmp_path_factory.mktemp(name)) == documents


@pytest.mark.parametrize("name", [name for name in TARGET_FORMATS if not FORMATS[name].by_word])
def test_raw_text_keeps_its_white_space(name, tmp_path):
    text = " Bad\r\nEms\t\u2028 "
    documents = [Document(text, [Entity.from_fragments(text, [(1, 9)], "LOC")])]
    assert written_and_read(documents, name, tmp_path) == documents


@pytest.mark.parametrize(
    "content",
    [
        "\n😀|X|O Ida|NE|I-PER in|APPR|O Bad|NE|I-LOC Ems|NE|I-LOC\n",
        f"{TEXT}\n1,1 PER|3,4 LOC\n\n",
        lines({"tokens": TEXT.split(), "ner_tags": TAGS}),
        lines({"Words": TEXT.split(), "Tags": TAGS}),
        lines({"id": 1, "text": TEXT, "label": [[2, 5, "PER"], [9, 16, "LOC"]]}),
        lines({"text": TEXT, "label": [[2.0, "5", "PER "], [9, 16, "LOC"]]}),
        lines(
            {
                "text": TEXT,
                "entities": [
                    {"start_offset": s["start"], "end_offset": s["end"], "label": s["label"]}
                    for s in SPANS
                ],
            }
        ),
        lines(
            {"text": TEXT, "spans": SPANS, "tokens": [{"id": 0}], "answer": "accept"},
            {"text": "wrong", "spans": [], "answer": "reject"},
        ),
        json.dumps([task(), {"data": {"text": "not done yet"}, "annotations": []}], indent=2),
        json.dumps([task(shift=1)]),
        json.dumps([{"text": TEXT, "label": regions(), "annotation_id": 1}]),
    ],
)
def test_formats_are_recognised_by_their_content(content, tmp_path):
    (tmp_path / "corpus.txt").write_text(content, encoding="utf-8")
    [document] = read_corpus(tmp_path / "corpus.txt").documents
    assert (document.text, toy.named(document)) == (TEXT, NAMED)


@pytest.mark.parametrize("text", ["Ko\u0308ln\nGraz", "Köln\r\nGraz"])
def test_a_text_that_was_saved_anew_keeps_its_entities(text, tmp_path):
    (tmp_path / "a.txt").write_bytes(text.encode())
    (tmp_path / "a.ann").write_text("T1\tLOC 0 4\tKöln\nT2\tLOC 5 9\tGraz\n", "utf-8")
    assert [e.text for e in read_corpus(tmp_path).documents[0].entities] == text.split()


def test_a_saved_data_set_with_numbered_tags(tmp_path):
    from datasets import ClassLabel, Dataset, DatasetDict, List

    names = sorted(set(TAGS))
    rows = Dataset.from_list([{"tokens": TEXT.split(), "ner_tags": [*map(names.index, TAGS)]}])
    rows.to_parquet(tmp_path / "bare.parquet")
    rows = rows.cast_column("ner_tags", List(ClassLabel(names=names)))
    rows.to_parquet(tmp_path / "a.parquet")
    DatasetDict(train=rows, validation=rows).save_to_disk(tmp_path / "saved")
    splits = read_splits(tmp_path / "saved") | read_splits(tmp_path / "a.parquet")
    assert {name: toy.named(c.documents[0]) for name, c in splits.items()} == dict.fromkeys(
        ["train", "dev", "all"], NAMED
    )
    with pytest.raises(EigennameError, match=r"row 1: tags must be names"):
        read_corpus(tmp_path / "bare.parquet")


def test_a_data_set_is_loaded_by_name(tmp_path):
    (tmp_path / "repo").mkdir()
    (tmp_path / "repo/train.jsonl").write_text(lines({"tokens": TEXT.split(), "tags": TAGS}))
    succeeds("convert", f"hf:{tmp_path / 'repo'}", tmp_path / "out", "--to", "brat")
    assert toy.named(read_splits(tmp_path / "out")["train"].documents[0]) == NAMED


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.cadec", "a b\n0,2 X\n", "a.cadec:2: 0,2 are not rising word numbers below 2"),
        ("a.cadec", "a b\n0;1 X\n", "a.cadec:2: expected entities"),
        ("a.wikiner", "a|N|O b|N\n", "a.wikiner:1: 'b|N' is not"),
        ("a.jsonl", lines({"tokens": ["a"], "tags": ["O", "O"]}), "1 words but 2 tags"),
        ("a.json", json.dumps([task(shift=-1)]), "a.json, item 1: 1 to 4 is 'Id', not 'Ida'"),
        ("a.json", '[{"data": {}, "annotations": [1]}]', "item 1: not a Label Studio task"),
        ("a.ann", "T1\tPER 0 2\tIda", "a.ann:1: 0 to 2 is 'Id', not 'Ida'"),
        ("a.ann", "R1\tx\nT1\tPER 0", "a.ann:2: expected a line"),
    ],
)
def test_bad_files_are_named_with_their_line(name, content, message, tmp_path):
    (tmp_path / "a.txt").write_text("Ida")
    (tmp_path / name).write_text(content)
    assert message in fails("inspect", tmp_path / name)


def test_convert_drops_and_replaces_nothing_unasked(corpus, tmp_path):
    source, target = corpus / "dev.tsv", tmp_path / "a.conll"
    assert "nested entities. Choose jsonl" in fails("convert", source, target)
    assert not target.exists()
    assert "left out" in succeeds("convert", source, target, "--drop").err
    assert "--overwrite" in fails("convert", source, target, "--drop")
    assert "also an input" in fails("convert", target, target, "--overwrite")
    assert "not an empty folder" in fails("convert", source, tmp_path, "--to", "brat")
    gapped = tmp_path / "b.cadec"
    gapped.write_text("a b c\n0,0,2,2 X\n")
    assert "1 discontinuous entity" in fails("convert", gapped, tmp_path / "b.json")


def test_convert_splits_samples_and_renames(corpus, tmp_path):
    options = ["--to", "words", "--split", "--sample", 100, "--label-map", "PER=person,ORG="]
    succeeds("convert", corpus / "train.tsv", tmp_path / "out", *options)
    found = json.loads(succeeds("inspect", tmp_path / "out", "--json").out)
    assert list(found["splits"]) == ["train", "dev", "test"]
    assert sum(split["sentences"] for split in found["splits"].values()) == 100
    assert found["labels"].keys() <= {"person", "LOC", "LOCderiv"}
    assert found["shared_sentences"] == []


def test_spans_that_miss_word_edges_are_moved_and_counted(tmp_path):
    (tmp_path / "a.jsonl").write_text(
        lines({"text": TEXT, "spans": [SPANS[0] | {"start": 1}, SPANS[1] | {"end": 15}]})
    )
    messages = succeeds("convert", tmp_path / "a.jsonl", tmp_path / "a.conll").err
    assert "2 spans were moved to the edges of their words" in messages
    assert toy.named(read_corpus(tmp_path / "a.conll").documents[0]) == NAMED


def test_inspect_finds_what_looks_wrong(tmp_path):
    good = "".join(f"a{n} B-PER\nb B-LOC\n\n" for n in range(9))
    (tmp_path / "train.txt").write_text(f"{good}x B-PRE\ny B-loc\nz I-PER\nw B-ORG\n")
    (tmp_path / "dev.txt").write_text("a1 O\nb O\n")
    found = json.loads(succeeds("inspect", "--data", tmp_path, "--json").out)
    assert found["typos"] == {"PRE": "PER", "loc": "LOC"}
    assert found["splits"]["train"]["invalid_tag_examples"] == [f"{tmp_path / 'train.txt'}:30"]
    shown = succeeds("inspect", tmp_path).out
    assert "--label-map PRE=PER" in shown
    assert "1 sentences of dev also occur in train" in shown


@needs_corpora
def test_cadec_is_read_whole():
    found = json.loads(succeeds("inspect", SHARED / "cadec", "--json").out)["splits"]["train"]
    assert (found["sentences"], found["entities"], found["discontinuous"]) == (5340, 4430, 491)
