"""What annotation tools and other corpora really write."""

import json

import pytest

from eigenname import EigennameError
from eigenname.corpora.reading import read_corpus
from eigenname.corpora.splits import read_splits
from tests import toy
from tests.running import succeeds

EMOJI = "🎉🎉🎉 Gruß an Eva Lang aus Trier"
EVA = [("Eva Lang", "PER", 0)]


@pytest.fixture
def read(tmp_path):
    def read(name, content):
        text = content if isinstance(content, str) else json.dumps(content)
        (tmp_path / name).write_text(text, encoding="utf-8")
        return [toy.named(document) for document in read_corpus(tmp_path / name).documents]

    return read


@pytest.mark.parametrize("span", [[15, 23, "PER"], [12, 20, "PER"]], ids=["doccano", "script"])
def test_doccano_offsets_after_an_emoji(read, span, tmp_path):
    assert read("a.jsonl", {"text": EMOJI, "label": [span]}) == [EVA]
    succeeds("convert", tmp_path / "a.jsonl", tmp_path / "b.jsonl", "--to", "doccano")
    assert json.loads((tmp_path / "b.jsonl").read_text("utf-8"))["label"] == [[15, 23, "PER"]]


SPAN = {"start": 3, "end": 11, "text": "Eva Lang"}


def test_label_studios_short_export(read):
    task = {"id": 1, "body": "An Eva Lang", "source": "Post"}
    rows = [
        task | {"annotation_id": 1, "annotator": 1, "ner": [SPAN | {"labels": ["ORG"]}]},
        task | {"annotation_id": 2, "annotator": 2, "ner": [SPAN | {"labels": ["PER"]}]},
        {"id": 2, "body": "Es regnet", "source": "Post", "annotation_id": 3, "annotator": 1},
    ]
    assert read("a.json", rows) == [EVA, []]


def task(text, *values):
    result = [{"type": "taxonomy", "value": value} for value in values]
    return {"data": {"text": text}, "annotations": [{"result": result}]}


def test_label_studios_taxonomy(read):
    values = SPAN | {"taxonomy": [["Name", "PER"]]}, {"taxonomy": [["Post"]]}
    assert read("a.json", [task("An Eva Lang", *values)]) == [EVA]


def test_an_address_in_the_place_of_the_text_is_refused(read):
    with pytest.raises(EigennameError, match="the address of its text"):
        read(
            "a.json",
            [task("https://example.org/brief.txt", {"start": 3, "end": 11, "labels": ["PER"]})],
        )


def test_word_outer_inner(read):
    found = read("a.conll", "Uni B-ORG O\nGraz I-ORG B-LOC\nlacht O O\n")
    assert found == [[("Uni Graz", "ORG", 0), ("Graz", "LOC", 1)]]


def test_hipe_is_refused(read):
    with pytest.raises(EigennameError, match="HIPE"):
        read("a.tsv", "TOKEN\tNE-COARSE-LIT\tNE-NESTED\tMISC\nEva\tB-pers\tO\t_\n")


CONLLU = "".join(
    f"{number}\t{word}" + "\t_" * 7 + f"\t{misc}\n"
    for number, word, misc in [
        ("1-2", "zur", "_"),
        (1, "zu", "_"),
        (2, "der", "_"),
        (3, "Eva", "NE=B-PER"),
        (4, "Lang", "SpaceAfter=No|NE=I-PER"),
    ]
)
SAMPLES = {
    "a.iob2": "# sent_id = 1\n1\tAn\tO\t-\t-\n2\tEva\tB-PER\t-\tab\n3\tLang\tI-PER\t-\tab\n",
    "a.conllu": f"# text = zur Eva Lang\n{CONLLU}",
    "a.tsv": "#FORMAT=WebAnno TSV 3.3\n#T_SP=de.tudarmstadt.ukp.dkpro.core.api.ner.type.NamedEntity"
    "|identifier|value\n\n\n#Text=An Eva Lang\n1-1\t0-2\tAn\t_\t_\t\n"
    "1-2\t3-6\tEva\t*[1]\tPER[1]\t\n1-3\t7-11\tLang\t*[1]\tPER[1]\t\n",
    "a.conll": "An O\nEva B_PER\nLang I_PER\n",
}


@pytest.mark.parametrize("name", SAMPLES)
def test_other_column_formats_under_any_name_and_from_windows(read, name):
    assert read(name, SAMPLES[name]) == [EVA]
    assert read("a.txt", "\ufeff" + SAMPLES[name].replace("\n", "\r\n")) == [EVA]


def test_brats_subfolders_are_read(tmp_path):
    for name in ("a", "2026/b"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / f"{name}.txt").write_text("Eva Lang")
        (tmp_path / f"{name}.ann").write_text("T1\tPER 0 8\tEva Lang\n")
    assert len(read_splits(tmp_path)["all"].documents) == 2
