"""Tagging tables and folders, and the formats that come out."""

import csv
import datetime
import decimal
import gzip
import io
import json

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hypothesis import given
from hypothesis import strategies as st

from eigenname import Document, Entity
from eigenname.corpora.reading import read_corpus
from eigenname.formats.delimited import read_delimited
from eigenname.formats.record import Input, WriteOptions
from eigenname.formats.spreadsheet import write_csv
from eigenname.io.decoding import in_memory
from tests import toy
from tests.running import fails, python, records, succeeds

CLEAN = 'id,text\n01,"Ida, ""ja""\nKöln"\n2,\n3,Nora\n'
ROWS = [
    {"id": "01", "text": 'Ida, "ja"\nKöln'},
    {"id": "2", "text": ""},
    {"id": "3", "text": "Nora"},
]


def read(content, column="text"):
    stream = in_memory(content if isinstance(content, bytes) else content.encode())
    found = read_delimited(Input(stream, "a.csv", column))
    return [record.fields | {"text": record.text} for record in found]


def table(output):
    return list(
        csv.DictReader(io.StringIO(output.removeprefix("\ufeff"), newline=""), delimiter=";")
    )


def separated(separator):
    return CLEAN.replace(",", separator).replace(f"Ida{separator}", "Ida,")


@pytest.mark.parametrize(
    "content",
    [
        *map(separated, ",;\t|"),
        *(separated(";").encode(encoding) for encoding in ("cp1252", "utf-8-sig", "utf-16")),
        CLEAN.replace("\n", "\r\n").replace("\r\nKöln", "\nKöln"),
        CLEAN.replace("\n2", "\n\n,\n2") + "\n\n",
        CLEAN.replace("id,text", " id , TEXT "),
        *(title + CLEAN for title in ("Mein Export\n\n", "Text\n", "Text,\n,\n", "sep=,\n")),
        "Export, Text\n" + separated(";"),
    ],
)
def test_csv_as_users_save_it(content):
    assert read(content) == ROWS


@pytest.mark.parametrize("separator", [";", ",", "\t"])
@given(st.lists(st.lists(st.text('a ,;\t"\r\näß'), min_size=2, max_size=2)))
def test_any_cells_come_back(separator, rows):
    # In a TSV, a cell with both a tab and a line break can look like two whole rows.
    rows = [
        ["n", *(c.replace("\t", "") if {"\r", "\n"} & set(c) else c for c in row)] for row in rows
    ]
    written = io.StringIO(newline="")
    csv.writer(written, delimiter=separator).writerows([["id", "text", "note"], *rows])
    assert [[r["id"], r["text"], r["note"]] for r in read(written.getvalue())] == rows


def test_unquoted_text_keeps_its_quotation_marks_and_separators():
    texts = ['"Ja", sagt Ida; gut', '"Nie zu', "Hallo, Text, Ida", 'er: "so"']
    assert [row["text"] for row in read("\n".join(["text", *texts]))] == texts
    assert [row["text"] for row in read("text\tn\n" + "".join(f"{t}\t1\n" for t in texts))] == texts


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("id;text\n1;a\n2;b;c\n", "a.csv:3: expected 2 cells, found 3"),
        ('id;text\n1;"a\nb"\n2;"c\n3;d\n', "a.csv:4: a cell's quotation marks do not match"),
        ("id;body\n1;a\n", "no 'text' among the fields ('id', 'body')"),
        ("text;text\na;b\n", "two columns are called 'text'"),
    ],
)
def test_an_ambiguous_table_is_refused(content, message, lexicon, tmp_path):
    (tmp_path / "a.csv").write_text(content)
    assert message in fails("tag", "--model", lexicon, tmp_path / "a.csv")


def test_windows_text_far_down_a_large_file():
    rows = read(("id;text\n" + "1;plain\n" * 50_000 + "2;Köln\n").encode("cp1252"))
    assert (len(rows), rows[-1]["text"]) == (50_001, "Köln")


def test_a_workbook(tag, tmp_path):
    workbook = openpyxl.Workbook()
    day = datetime.datetime(2027, 1, 2)
    for row in (
        ["Bericht"],
        [],
        ["Tag", "Text", "n"],
        [day, "Ida_x000D_\n", 1.5],
        [],
        [None, 2014],
    ):
        workbook.active.append(row)
    workbook.create_sheet("Notizen").append(["nichts"])
    workbook.save(tmp_path / "a.xlsx")
    first, second = records(tag(tmp_path / "a.xlsx"))
    assert (first["text"], first["Tag"], first["n"]) == ("Ida\r\n", day.isoformat(), 1.5)
    assert (second["text"], second["Tag"], second["n"]) == ("2014", None, None)
    for row in (["text"], ["Nora"]):
        workbook["Notizen"].append(row)
    workbook.save(tmp_path / "a.xlsx")
    assert [row["sheet"] for row in records(tag(tmp_path / "a.xlsx"))] == ["Sheet"] * 2 + [
        "Notizen"
    ]


def test_parquet(tag, tagger, tmp_path):
    columns = {
        "body": [toy.NESTED, None],
        "x": [[float("nan")], [1]],
        "day": [datetime.date.max] * 2,
    }
    pq.write_table(
        pa.table(columns | {"sum": [decimal.Decimal("1.10")] * 2}), tmp_path / "a.parquet"
    )
    first, second = records(tag(tmp_path / "a.parquet", "--column", "body"))
    others = {"body": toy.NESTED, "x": [None], "day": "9999-12-31", "sum": "1.10"}
    assert first == tagger.tag(toy.NESTED).to_dict() | others
    assert (second["text"], second["body"]) == ("", None)


@pytest.mark.parametrize("name", ["a.xlsx", "a.parquet", "a.csv.gz"])
def test_a_damaged_file_is_named(name, lexicon, tmp_path):
    (tmp_path / name).write_text("text\nIda\n")
    assert f"Cannot read {tmp_path / name}" in fails("tag", "--model", lexicon, tmp_path / name)


def test_a_folder_is_read_in_order_and_never_written_over(tag, tmp_path):
    (tmp_path / "b").mkdir()
    contents = {"c.txt": "Ida", "b/a.csv": "text\nNora", ".hidden.txt": "x", "photo.jpg": "x"}
    for name, content in contents.items():
        (tmp_path / name).write_text(content)
    (tmp_path / "a.jsonl.gz").write_bytes(gzip.compress(b'{"text": "Graz", "file": 1}'))
    found = records(tag(tmp_path))
    assert [row["text"] for row in found] == ["Graz", "Nora", "Ida"]
    assert (found[0]["file"], found[0]["input_file"]) == (str(tmp_path / "a.jsonl.gz"), 1)
    assert "also an input" in fails("tag", tmp_path, "--output", tmp_path / "c.txt")


def test_a_table_on_standard_input(lexicon):
    command = ["inference.py", "--model", lexicon, "--column", "Satz"]
    assert records(python(*command, input="Nr;Satz\n1;Ida\n").stdout)[0]["Nr"] == "1"


@pytest.mark.parametrize("name", ["a.txt", "a.jsonl", "a.csv"])
def test_input_past_the_limit_is_refused(name, lexicon, tmp_path):
    (tmp_path / f"{name}.gz").write_bytes(gzip.compress(b"a" * 51_000_000, 1))
    assert "limit of 50 MB" in fails("tag", "--model", lexicon, tmp_path / f"{name}.gz")


def test_csv_has_a_row_for_each_entity_and_carries_the_fields(tag, tmp_path):
    rows = [{"body": toy.NESTED, "label": "a"}, {"body": "Es regnet.", "late": -1.5}]
    (tmp_path / "a.jsonl").write_text("\n".join(map(json.dumps, rows)))
    found = table(tag(tmp_path / "a.jsonl", "--column", "body", "--format", "csv"))
    assert list(found[0])[7:] == ["input_label", "late", "group_name", "context"]
    assert [(r["document"], r["text"], r["input_label"], r["late"]) for r in found] == [
        *(("1", name, "a", "") for name, *_ in toy.NESTED_ENTITIES),
        ("2", "", "", "-1,5"),
    ]


@given(st.text('=+-@\t\r\n 1a(;"', min_size=1))
def test_no_csv_cell_is_a_formula(text):
    written = io.StringIO(newline="")
    write_csv(
        [(Document(text, [Entity(text, text, 0, len(text))]), {text: text})],
        written,
        WriteOptions(),
    )
    [row] = table(written.getvalue())
    assert row["text"] in (text, f"'{text}")
    for cell in [*row, *row.values()]:
        assert cell.lstrip()[:1] not in list("=+-@") or cell[1:].isdigit()


@pytest.mark.parametrize(("name", "entities"), [("conll", 2), ("germeval", 3), ("label-studio", 3)])
def test_results_are_read_back_as_a_corpus(name, entities, tag, tmp_path):
    tag("--text", toy.NESTED, "--format", name, "--output", tmp_path / "out")
    assert toy.named(read_corpus(tmp_path / "out").documents[0]) == toy.NESTED_ENTITIES[:entities]


def test_filters(tag, tagger, tiny):
    document = tagger.tag(toy.NESTED)
    assert toy.named(document.only("PER", "LOC")) == [("Ida", "PER", 0), ("Leipzig", "LOC", 0)]
    assert records(tag("--text", toy.NESTED, "--labels", "org")) == [document.only("ORG").to_dict()]
    best = max(entity.score for entity in document.entities if not entity.depth)
    [found] = records(tag("--text", toy.NESTED, "--min-score", best))
    assert found == document.at_least(best).to_dict() != document.to_dict()
    assert "no label 'MAN'" in fails("tag", "--model", tiny, "--text", "a", "--labels", "MAN")


def test_the_summary_counts_the_most_frequent(lexicon, tmp_path):
    (tmp_path / "a.txt").write_text("Ida in Graz\nGraz und Graz\n")
    command = ["tag", "--model", lexicon, tmp_path / "a.txt", "--input-format", "lines"]
    summary = succeeds(*command, "--format", "summary").out
    assert summary.startswith("4 entities in 2 documents: 3 LOC, 1 PER")
    assert summary.split()[-8:] == ["Graz", "LOC", "3", "2", "Ida", "PER", "1", "1"]
    assert succeeds(*command, "--summary").err == summary
    assert succeeds(*command, "--summary", "--output", tmp_path / "a.csv").err == summary
