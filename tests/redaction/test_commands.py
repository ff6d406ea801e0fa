"""`eigenname redact` and `eigenname restore`."""

import datetime
import json
import subprocess
import sys
import zipfile

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from tests import documents, toy
from tests.running import ROOT, cli, fails, succeeds, wait_until

HEADER = ["Nr", "Vorname", "Notiz", "Tag"]
ROW = [1, "Zyprian", "Zyprian trifft Ida in Graz.", datetime.date(1980, 5, 3)]
SECRETS = ("Zyprian", "Ida", "Graz", "1980")


@pytest.fixture
def redact(lexicon):
    return lambda *arguments: succeeds("redact", "--model", lexicon, *arguments)


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "in").mkdir()
    (folder / "Ida.csv").write_text("\n".join(";".join(map(str, row)) for row in (HEADER, ROW)))
    nested = {"who": [dict(zip(HEADER, ROW, strict=True))], "Ida": 1}
    (folder / "Ida.jsonl").write_text(json.dumps(nested, default=str))
    pq.write_table(pa.table([[cell] for cell in ROW], names=HEADER), folder / "Ida.parquet")
    workbook = openpyxl.Workbook()
    workbook.active.title = workbook.properties.creator = "Ida"
    for row in (HEADER, ROW):
        workbook.active.append(row)
    workbook.save(folder / "Ida.xlsx")
    for write in (documents.pdf, documents.word, documents.eml, documents.html):
        write(folder / f"Graz.{write.__name__.replace('word', 'docx')}", ["Ida wohnt in Graz."])
    return folder


def everything_in(path):
    if path.suffix == ".xlsx":
        with zipfile.ZipFile(path) as parts:
            return "".join(
                parts.read(name).decode() for name in parts.namelist() if "theme" not in name
            )
    return (
        str(pq.read_table(path).to_pylist())
        if path.suffix == ".parquet"
        else path.read_text("utf-8")
    )


def test_no_output_holds_an_original_and_tables_stay_tables(redact, folder, tmp_path):
    output, key = tmp_path / "out", tmp_path / "key.json"
    result = redact(folder, "--output", output, "--key", key)
    assert sorted(p.suffix for p in output.iterdir()) == [
        ".csv",
        ".jsonl",
        ".parquet",
        *[".txt"] * 4,
        ".xlsx",
    ]
    shown = result.err + "".join(path.name + everything_in(path) for path in output.iterdir())
    assert [secret for secret in SECRETS if secret in shown] == []
    [table] = output.glob("*.xlsx")
    redacted = (1, "[PER_2]", "[PER_2] trifft [PER_1] in [LOC_1].", "[DATE_1]")
    assert list(openpyxl.load_workbook(table).active.values) == [tuple(HEADER), redacted]
    assert key.stat().st_mode & 0o777 == 0o600

    succeeds("restore", output, "--key", key, "--output", tmp_path / "back")
    assert (tmp_path / "back/Ida.csv").read_text("utf-8-sig").strip() == (
        folder / "Ida.csv"
    ).read_text()


def test_a_text_and_its_way_back(redact, tmp_path):
    key = ["--key", tmp_path / "key.json"]
    assert redact("--text", "Ida wohnt in Köln.", *key).out == "[PER_1] wohnt in [LOC_1].\n"
    assert redact("--text", "Nora und Ida", *key).out == "[PER_2] und [PER_1]\n"
    assert succeeds("restore", "--text", "[LOC_1]: [PER_2]", *key).out == "Köln: Nora\n"
    assert [path.name for path in tmp_path.iterdir()] == ["key.json"]


def test_naming_a_column_says_which_are_left(redact, lexicon, folder):
    result = redact(folder / "Ida.csv", "--column", "notiz")
    assert "Zyprian;Zyprian trifft [PER_1]" in result.out
    assert "left as they were: Nr, Vorname, Tag" in result.err
    (folder / "a.csv").write_text("Nora;Graz\nIda;Köln\n", encoding="utf-8")
    assert "Nora" not in fails("redact", "--model", lexicon, folder / "a.csv", "--column", "x")
    assert "Nora" not in redact(folder / "a.csv", "--column", 2).err


def test_a_cell_that_only_begins_like_a_heading_is_redacted(redact, tmp_path):
    (tmp_path / "a.csv").write_text("Nr;Notiz\n1;Name des Kunden ist Ida, sagt Martin\n")
    assert "Ida" not in redact(tmp_path / "a.csv").out


@pytest.mark.parametrize(
    "top", ["Liste;Stand: heute\nNr;Name;Notiz", ";Name;Notiz", "Liste\n\nNr;NAME ;x"]
)
def test_a_name_column_is_known_under_any_title(redact, top, tmp_path):
    (tmp_path / "a.csv").write_text(f"{top}\n1;Zyprian;gut\n2;Zeno;auch\n")
    assert redact(tmp_path / "a.csv").out.endswith("1;[PER_1];gut\n2;[PER_2];auch\n")


def test_the_key_and_the_review_never_lie_in_the_output(lexicon, folder, tmp_path):
    command = ["redact", "--model", lexicon, folder, "--output", tmp_path]
    (output := tmp_path / "out").mkdir()
    assert "a place of their own" in fails(*command[:-1], output, "--key", output / "key.json")


def test_the_review_shows_what_was_replaced_and_what_nearly_was(tiny, tmp_path):
    review = tmp_path / "review.html"
    text = ["--text", "<i> Ida wohnt in Graz. a@b.de"]
    succeeds("redact", "--model", tiny, *text, "--min-score", 1, "--review", review)
    page = review.read_text("utf-8")
    assert 'data-label="EMAIL"' in page
    assert 'data-label="kept LOC?"' in page
    assert "<i>" not in page
    assert review.stat().st_mode & 0o777 == 0o600


def test_a_killed_run_resumes_and_its_journal_holds_no_text(lexicon, tmp_path):
    source, output, key = (tmp_path / name for name in ("a.txt", "out.txt", "key.json"))
    source.write_text("\n".join(toy.texts(25_000)), encoding="utf-8")
    command = ["redact", "--model", lexicon, source, "--input-format", "lines"]
    command += ["--output", output, "--key", key]
    with subprocess.Popen([sys.executable, "-m", "eigenname", *command], cwd=ROOT) as process:
        wait_until(lambda: any(p.stat().st_size for p in tmp_path.glob("out*/*.jsonl")))
        process.kill()
    [journal] = tmp_path.glob("out*/*.jsonl")
    assert not output.exists()
    assert not any(word in journal.read_text() for word in ("Ida", "Graz", "wohnt"))
    assert "Resuming after" in cli(*command).err
    assert "Graz" not in output.read_text("utf-8")
    assert succeeds("restore", output, "--key", key).out == source.read_text("utf-8")
