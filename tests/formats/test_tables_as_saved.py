"""Tables in the shapes that programs and people give them."""

import json

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from eigenname.formats import json_objects
from tests.formats.test_tables import read
from tests.running import cli, fails, records, succeeds

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "cp1252", "cp850", "mac-roman"]


@pytest.mark.parametrize("count", [3, 300])
@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize(("separator", "line_end"), [(";", "\r\n"), ("\t", "\n"), (",", "\r")])
def test_every_encoding_gives_the_same_rows(count, encoding, separator, line_end):
    texts = ["Frau Möller grüßt aus Köln", "Die Straße ist für Jürgen gesperrt", "Schöne Grüße"]
    rows = [{"id": str(n), "text": texts[n % 3]} for n in range(count)]
    lines = (separator.join(row) + line_end for row in [["id", "text"], *map(dict.values, rows)])
    assert read("".join(lines).encode(encoding)) == rows


def test_a_text_is_not_taken_for_the_header(lexicon, tmp_path):
    content = "id,kind,body\n1,bild,Foto\n2,text,Ida in Ulm\n"
    (tmp_path / "a.csv").write_text(content)
    assert "('id', 'kind', 'body')" in fails("tag", "--model", lexicon, tmp_path / "a.csv")
    assert [row["text"] for row in read(content, "body")] == ["Foto", "Ida in Ulm"]


def test_a_lone_quotation_mark_in_a_tsv_swallows_nothing():
    texts = ['"Hallo', "Ida", 'sagte er"', "Graz"]
    content = "id\ttext\n" + "".join(f"{n}\t{text}\n" for n, text in enumerate(texts))
    assert [row["text"] for row in read(content)] == texts


@pytest.mark.parametrize("plain_rows", [0, 1, 60])
def test_a_table_with_no_header_and_apostrophes_for_quotes(plain_rows):
    content = (
        "Web;Es regnet, sagt Ida\n" * plain_rows + "Sport;'Graz; so geht''s'\nWeb;\"Ja\" sagt er\n"
    )
    *_, quoted, last = rows = read(content, "2")
    assert len(rows) == plain_rows + 2
    assert (quoted, last["text"]) == (
        {"column_1": "Sport", "text": "Graz; so geht's"},
        '"Ja" sagt er',
    )


def test_a_number_is_a_columns_name_only_above_text():
    assert [row["text"] for row in read("1,Ida\n2,Nora\n3,Graz\n", "2")] == ["Ida", "Nora", "Graz"]
    assert [row["text"] for row in read("id,2,3\n7,Ida,Graz\n", "3")] == ["Graz"]


def test_columns_of_the_same_name_lose_no_cell(tag, tmp_path):
    assert list(read("a;a;a_2;text\n1;2;3;Ida\n")[0].values()) == ["1", "2", "3", "Ida"]
    (tmp_path / "a.jsonl").write_text('{"a": 1, "a": 2, "text": "Ida"}')
    pq.write_table(pa.table([[1], [2], ["Ida"]], names=["a", "a", "text"]), tmp_path / "a.parquet")
    for found in records(tag(tmp_path)):
        assert (found["a"], found["a_2"]) == (1, 2)


def test_what_a_workbook_hides_is_left_out(lexicon, tmp_path):
    workbook = openpyxl.Workbook()
    for sheet in (workbook.active, workbook.create_sheet("Intern")):
        sheet.append(["Gehalt", "Bonus", "text"])
        sheet.append(["geheim", "=A2", "Ida"])
    workbook.active.column_dimensions.group("A", "B", hidden=True)
    workbook["Intern"].sheet_state = "hidden"
    workbook.save(tmp_path / "a.xlsx")
    result = succeeds("tag", "--model", lexicon, tmp_path / "a.xlsx")
    assert [record.keys() for record in records(result.out)] == [{"text", "entities"}]
    assert "1 hidden sheets" in result.err
    assert "hidden columns" in result.err


def test_a_formula_with_no_saved_value_is_refused(lexicon, tmp_path):
    workbook = openpyxl.Workbook()
    for row in (["text", "n"], ["Ida", "=1+1"]):
        workbook.active.append(row)
    workbook.save(tmp_path / "a.xlsx")
    assert "cell B2: the formula has no saved" in fails(
        "tag", "--model", lexicon, tmp_path / "a.xlsx"
    )


def test_a_json_list_on_one_line_has_the_limit_of_a_list(monkeypatch):
    monkeypatch.setattr("eigenname.io.files.LARGEST_TEXT", 100)
    pieces = json.dumps([{"text": "Ida"}] * 50)
    assert len(list(json_objects.read_objects(pieces, "a.json"))) == 50


def test_a_folder_leaves_out_the_output_and_follows_links(lexicon, tmp_path):
    for name in ("in/a.txt", "elsewhere/b.txt"):
        (tmp_path / name).parent.mkdir()
        (tmp_path / name).write_text("Ida")
    (tmp_path / "in/linked").symlink_to(tmp_path / "elsewhere")
    (tmp_path / "in/loop").symlink_to(tmp_path / "in")
    command = ["tag", "--model", lexicon, tmp_path / "in", "--output", tmp_path / "in/names.tsv"]
    for earlier in ("jsonl", "csv", "html", "xlsx"):
        succeeds(*command[:-1], tmp_path / f"in/earlier.{earlier}")
    for again in ([], ["--overwrite"]):
        assert cli(*command, *again).code == 0
        rows = (tmp_path / "in/names.tsv").read_text("utf-8").splitlines()
        assert [row.split("\t")[1] for row in rows] == ["text", "Ida", "Ida"]
