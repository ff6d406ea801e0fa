"""A value that was replaced once is searched in every other text."""

import json

import pytest

import eigenname
from eigenname import Document, Entity, Redactor
from eigenname.formats.rewriting import Cell
from tests import documents
from tests.running import succeeds

KEY = {
    "[ID_1]": "48213",
    "[ID_2]": "15",
    "[DATE_1]": "12.",
    "[PER_1]": "Winter",
    "[PER_2]": "Ilka Brandhorst",
    "[PER_3]": "Udo Lassen",
    "[PER_4]": "Liebe",
    "[PER_5]": "Dr",
    "[ORG_1]": "Gemeinde",
    "[DIRECTORY_1]": "Akten",
}


@pytest.fixture(scope="module")
def redactor(lexicon):
    """Its model knows none of the names in `KEY`."""
    return Redactor(lexicon)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Bitte 48213 im Betreff nennen.", "Bitte [ID_1] im Betreff nennen."),
        ("Winter kommt morgen.", "[PER_1] kommt morgen."),
        ("notiz_brandhorst.txt", "notiz_[PER_2b].txt"),
        ("winter.pdf, udo_lassen", "[PER_1b].pdf, [PER_3b]_[PER_3c]"),
        ("hallo herr winter", "hallo herr [PER_1b]"),
        ("ILKA\nBRANDHORST und Brandhorsts Auto", "[PER_2b] und [PER_2c] Auto"),
    ],
)
def test_redact_replaces_values_of_key(redactor, text, expected):
    redactor = redactor.with_key(KEY)
    assert redactor.redact(text).text == expected
    assert redactor.restore(expected) == text


@pytest.mark.parametrize(
    "text",
    [
        "Und der Winter war kalt.",
        "Es waren 15 Leute, und er wurde 12. im Lauf.",
        "Das kostet 48213 Euro oder 48213,50.",
        "Wir lassen das.",
        "Liebe Grüße, Dr. med.",
        "Die Akten liegen bei der Gemeinde.",
    ],
)
def test_redact_keeps_ordinary_words_and_amounts(redactor, text):
    assert redactor.with_key(KEY).redact(text).text == text


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({"labels": ["ID"]}, "Eva Winter, Ilka Brandhorst, Brandhorst, [ID_1]"),
        (
            {"ignore": ["Eva Winter", "Ilka Brandhorst"]},
            "Eva Winter, Ilka Brandhorst, Brandhorst, [ID_1]",
        ),
        ({"spread": False}, "Eva Winter, Ilka Brandhorst, Brandhorst, 48213"),
        ({"style": "label"}, "Eva [PER], [PER], [PER], [ID]"),
    ],
)
def test_key_search_follows_options(lexicon, options, expected):
    text = "Eva Winter, Ilka Brandhorst, Brandhorst, 48213"
    assert Redactor(lexicon, key=KEY, **options).redact(text).text == expected


@pytest.mark.parametrize("model", ["small", "base"])
def test_redact_remembers_earlier_texts(model):
    redactor = Redactor(eigenname.load(model), style="label")
    redactor.redact("Unsere Kundennummer ist 48213. Herr Winter grüßt Ilka Brandhorst.")
    texts = ["Bitte 48213 nennen.", "Winter kommt morgen.", "notiz_brandhorst.txt"]
    output = " ".join(result.text for result in redactor.redact_many(texts))
    assert [value for value in ("48213", "Winter", "brandhorst") if value in output] == []
    assert redactor.with_key().redact(texts[0]).text == texts[0]


def test_low_score_value_stops_spreading_after_many_mentions(redactor):
    redactor, row = redactor.with_key(), [Cell("Tremor")]
    candidates = Document("Tremor", [Entity("Tremor", "PER", 0, 6, 0.065)])
    redactor.remember_detections(redactor.detect_tagged_row(candidates, row))
    outputs = [result.text for result in redactor.redact_many(["Tremor"] * 10)]
    assert outputs == ["[PER_1]"] * 6 + ["Tremor"] * 4


def test_cli_replaces_values_of_key_file(lexicon, tmp_path):
    command = ["redact", "--model", lexicon, "--key", tmp_path / "key.json", "--text"]
    succeeds(*command, "Unsere Kundennummer ist 48213.")
    assert succeeds(*command, "Bitte 48213 nennen.").out == "Bitte [ID_1] nennen.\n"


@pytest.mark.parametrize(("style", "placeholder"), [("placeholder", "[ID_1]"), ("label", "[ID]")])
def test_value_in_last_file_is_replaced_in_first(style, placeholder, lexicon, tmp_path):
    (directory := tmp_path / "in").mkdir()
    (directory / "a.txt").write_text("Bitte 48213 nennen.")
    documents.pdf(directory / "z.pdf", ["Unsere Kundennummer ist 48213.", ""])
    options = ["--model", lexicon, "--style", style, "--output", tmp_path / "out"]
    messages = succeeds("redact", directory, *options).err
    assert (tmp_path / "out/FILE_1.txt").read_text() == f"Bitte {placeholder} nennen."
    assert messages.count("only a picture") == 1


def test_value_in_last_row_is_replaced_in_first_unless_amount(lexicon, tmp_path):
    (tmp_path / "a.csv").write_text("Kundennr,Notiz,Umsatz\n1,von 48213,48213\n48213,,7\n")
    assert succeeds("redact", "--model", lexicon, tmp_path / "a.csv").out.splitlines()[1:] == [
        "[ID_1],von [ID_2],48213",
        "[ID_2],,7",
    ]


def test_two_passes_run_model_once(lexicon, tmp_path, monkeypatch):
    tagged_texts, tag_many = [], eigenname.Tagger.tag_many

    def record_texts(tagger, texts):
        return tag_many(tagger, (tagged_texts.append(text) or text for text in texts))

    monkeypatch.setattr(eigenname.Tagger, "tag_many", record_texts)
    texts = ["Bitte 48213 nennen.", "Kundennummer 48213"]
    (tmp_path / "a.jsonl").write_text("\n".join(json.dumps({"text": text}) for text in texts))
    assert "48213" not in succeeds("redact", "--model", lexicon, tmp_path / "a.jsonl").out
    assert tagged_texts == texts
