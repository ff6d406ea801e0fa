import hashlib
import json

import pytest

from eigenname import Document, EigennameError
from eigenname.core.entity import Span
from eigenname.core.labels import relabel
from eigenname.corpora.download import RemoteFile, download
from eigenname.corpora.reading import read_corpus
from eigenname.corpora.splits import find_split, split_corpus
from eigenname.text.labelled import to_sentences
from tests import toy
from tests.hub_stand_in import Repo
from tests.running import SHARED, needs_corpora, succeeds

CLEAN = (
    "#\tsource\t[2027]\n1\tUni\tB-ORG\tO\n2\tKöln\tI-ORG\tB-LOC\n3\t;\tO\tO\n\n"
    "1\t#\tO\tO\n2\tIrène\tB-PER\tO\n"
)
DOCUMENTS = [
    Document.from_words(["Uni", "Köln", ";"], [Span(0, 2, "ORG"), Span(1, 2, "LOC", 1)]),
    Document.from_words(["#", "Irène"], [Span(1, 2, "PER")]),
]


def read(tmp_path, content, name="corpus.tsv"):
    (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_corpus(tmp_path / name).documents


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", "\t\n"),
        CLEAN.replace("\n", "\n\n"),
        CLEAN.replace("\n\n", "\n"),
        CLEAN.replace("\t", "  "),
        CLEAN.replace("\t", ","),
        CLEAN.replace(";", '";"').replace("\t", ";"),
        CLEAN.replace("B-", "b-").replace("\tO", "\to"),
        "Mein Korpus\n\nNr\tWort\tTag\tInnen\n" + CLEAN,
        "Mein Korpus\n\n" + CLEAN,
        CLEAN.replace("1\t", "1.0\t").replace("2\t", "2,0\t"),
    ],
)
def test_columns_as_users_save_them(tmp_path, content):
    assert read(tmp_path, content) == DOCUMENTS


@pytest.mark.parametrize(
    "content",
    [
        '#Stau O\n" O\nBad B-LOC\nEms I-LOC',
        '-DOCSTART- -X- O O\n\n#Stau NN I-NP O\n" $( O O\nBad NE I-NP I-LOC\nEms NE I-NP I-LOC',
        '#Stau\tO\n"\tO\nBad\tLOC\nEms\tLOC',
    ],
)
def test_flat_layouts(tmp_path, content):
    [document] = read(tmp_path, content)
    assert (document.text, toy.named(document)) == ('#Stau " Bad Ems', [("Bad Ems", "LOC", 0)])


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.tsv", CLEAN.replace("\tI-ORG\tB-LOC", ""), "a.tsv:3: expected 4 columns"),
        ("a.tsv", CLEAN.replace("I-ORG", "I+ORG"), "a.tsv:3: 'I.ORG' is not a tag"),
        ("a.tsv", "\n", "holds no labelled words"),
        ("a.jsonl", '\n{"text": "a"', "a.jsonl:2: not valid JSON"),
        ("a.jsonl", '{"text": "a"}', 'a.jsonl:1: expected a string "text" and a list'),
        ("a.jsonl", '{"text":"a","entities":[{"start":0,"end":2,"label":"X"}]}', "marks nothing"),
    ],
)
def test_bad_corpus_names_file_and_line(tmp_path, name, content, message):
    with pytest.raises(EigennameError, match=message):
        read(tmp_path, content, name)


def test_raw_text_gold_is_never_split_inside_an_entity(tmp_path):
    text = "Wir sahen Stirb langsam. Jetzt erst recht in Graz. Er schlief."
    spans = [(10, 41, "OTH"), (45, 49, "LOC")]
    entities = [dict(zip(("start", "end", "label"), span, strict=True)) for span in spans]
    documents = read(tmp_path, json.dumps({"text": text, "entities": entities}), "a.jsonl")
    first, second = to_sentences(documents)
    assert first.spans == [Span(2, 8, "OTH"), Span(9, 10, "LOC")]
    assert second.words == ["Er", "schlief", "."]


def test_label_modes():
    spans = [Span(0, 2, "ORGpart"), Span(0, 1, "LOC", 1), Span(2, 3, "counterpart")]
    documents = [Document.from_words(["a", "b", "c"], spans)]
    main, merged = (toy.named(relabel(documents, mode)[0]) for mode in ("main", "merged"))
    assert main == [("a", "LOC", 0), ("c", "counterpart", 0)]
    assert merged == [("a b", "ORG", 0), ("a", "LOC", 1), ("c", "counterpart", 0)]


def test_split_files_are_found_by_name(tmp_path):
    for name in ("x-Train.tsv", "x-dev.tsv", "dev.predictions.tsv", "test1.tsv", "test2.tsv"):
        (tmp_path / name).touch()
    assert find_split(tmp_path, "dev").name == "x-dev.tsv"
    with pytest.raises(EigennameError, match="several test files"):
        find_split(tmp_path, "test")


def test_a_split_keeps_documents_and_copies_together(tmp_path):
    documents = (f"-DOCSTART- O\n\na{n % 30} O\n\nb{n % 30} B-X\n\n" for n in range(60))
    (tmp_path / "a.conll").write_text("".join(documents))
    corpus = read_corpus(tmp_path / "a.conll")
    splits = split_corpus(corpus, seed=1)
    assert [len(part.documents) for part in splits.values()] == [96, 12, 12]
    assert [len({d.text[1:] for d in part.documents}) for part in splits.values()] == [24, 3, 3]
    assert splits == split_corpus(corpus, seed=1) != split_corpus(corpus, seed=2)


def test_overlapping_splits_give_a_warning(corpus, tmp_path):
    messages = succeeds("train", "--arch", "majority", "--data", corpus, "--output", tmp_path).err
    assert "dev documents also occur in train" in messages


def test_download_checks_sums_and_tries_mirrors(hub, tmp_path, monkeypatch):
    monkeypatch.setenv("EIGENNAME_CACHE", str(tmp_path))
    hub.repos["model", "a/b"] = Repo(files={"good": CLEAN.encode(), "bad": b"other"})
    good, bad, gone = (f"{hub.url}/a/b/resolve/main/{name}" for name in ("good", "bad", "gone"))
    checksum = hashlib.sha256(CLEAN.encode()).hexdigest()
    with pytest.raises(EigennameError, match=r"wrong checksum.*--data"):
        download("toy", {"train.tsv": RemoteFile(checksum, [gone, bad])})
    folder = download("toy", {"train.tsv": RemoteFile(checksum, [gone, bad, good])})
    assert read_corpus(folder / "train.tsv").documents == DOCUMENTS
    assert download("toy", {"train.tsv": RemoteFile(checksum, [gone])}) == folder


@needs_corpora
@pytest.mark.parametrize(
    ("name", "sentences", "outer", "inner"),
    [("germeval/NER-de-train.tsv", 24_000, 29_078, 2_467), ("wnut17/dev.conll", 1_009, 836, 0)],
)
def test_real_corpora_are_read_whole(name, sentences, outer, inner):
    documents = read_corpus(SHARED / name).documents
    depths = [entity.depth for document in documents for entity in document.entities]
    assert (len(documents), depths.count(0), depths.count(1)) == (sentences, outer, inner)
