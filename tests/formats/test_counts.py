"""Who is mentioned, how often and where."""

import csv
import json

import openpyxl
import pytest

from eigenname import Document, Entity
from eigenname.formats import workbook_writer
from eigenname.formats.counts import NameCounts
from tests.running import fails, records, succeeds

ROWS = [
    {"text": "Es regnet. Angela Merkel lachte. Merkels Rede lobte Merkel.", "Blatt": "=A"},
    {"text": "Angela Merkels Auto und Jan Müller, also Müller.", "Blatt": "B"},
    {"text": "Müller lacht.", "Blatt": "B"},
]


@pytest.fixture
def tag(lexicon, tmp_path):
    (tmp_path / "a.jsonl").write_text("\n".join(map(json.dumps, ROWS)))
    (tmp_path / "PER.txt").write_text("Angela Merkel\nMerkel\nJan Müller\nMüller", encoding="utf-8")
    command = ["tag", "--model", lexicon, tmp_path / "a.jsonl", "--names", tmp_path / "PER.txt"]
    return lambda *arguments: succeeds(*command, *arguments).out


def test_counts_are_by_name_and_a_short_form_joins_only_in_its_document(tag, tmp_path):
    tag("--format", "summary", "--output", tmp_path / "n.csv")
    with (tmp_path / "n.csv").open(encoding="utf-8-sig", newline="") as file:
        assert list(csv.reader(file, delimiter=";"))[1:] == [
            ["Angela Merkel", "PER", "4", "2", "Angela Merkel; Merkels; Merkel; Angela Merkels"],
            ["Jan Müller", "PER", "2", "1", "Jan Müller; Müller"],
            ["Müller", "PER", "1", "1", "Müller"],
        ]


def test_a_name_is_shown_in_its_commonest_letter_case():
    counts = NameCounts()
    for form in ("graz", "Graz", "GRAZ", "Graz"):
        counts.add(Document(form, [Entity(form, "LOC", 0, 4)]), {})
    assert list(counts.rows()) == [["Graz", "LOC", 4, 4, "Graz; graz; GRAZ"]]


def test_by_and_top(tag, lexicon):
    rows = tag("--format", "counts", "--by", "blatt", "--top", 1).splitlines()[1:]
    assert [row.split(";")[:2] for row in rows] == [["'=A", "Angela Merkel"], ["B", "Jan Müller"]]
    assert "no 'Tag'" in fails("tag", "--model", lexicon, "--text", "a", "--summary", "--by", "Tag")


def test_a_workbook_keeps_text_as_text_and_goes_on_in_another_sheet(tag, tmp_path, monkeypatch):
    monkeypatch.setattr(workbook_writer, "MOST_ROWS", 5)
    tag("--output", tmp_path / "n.xlsx")
    workbook = openpyxl.load_workbook(tmp_path / "n.xlsx")
    assert [(s.title, s.max_row) for s in workbook] == [
        ("Mentions", 5),
        ("Mentions 2", 4),
        ("Counts", 4),
    ]
    header, _, second, *_ = workbook["Mentions"].rows
    row = {heading.value: cell for heading, cell in zip(header, second, strict=True)}
    assert (row["Blatt"].value, row["Blatt"].data_type) == ("=A", "s")
    assert (row["group_name"].value, row["context"].value) == (
        "Angela Merkel",
        "Merkels Rede lobte Merkel.",
    )


def test_the_page_has_its_heading_and_counts_at_the_top(tag):
    top = tag("--format", "html").partition("<article>")[0]
    assert "<h1>Entities</h1>" in top
    assert "7 entities in 3 documents" in top
    assert "person <b>7</b>" in top


@pytest.mark.parametrize(("mode", "labels"), [("main", ["ORG"]), ("merged", ["LOC", "ORG"])])
def test_plain_types(lexicon, mode, labels):
    text = "Die französische Regierung lobt die Universität Leipzig."
    [found] = records(succeeds("tag", "--model", lexicon, "--text", text, "--plain", mode).out)
    assert [entity["label"] for entity in found["entities"]] == labels
