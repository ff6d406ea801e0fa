"""PDF, Word, e-mail and HTML are read as their text."""

import docx
import pytest
from docx.opc.packuri import PackURI
from docx.opc.part import Part

from tests import documents
from tests.running import cli, fails, records, succeeds

PARAGRAPHS = ["Ida wohnt in Köln.", "Es regnet.", "Paul Richter lehrt an der Universität Graz."]
NAMES = ["Ida", "Köln", "Paul Richter", "Universität Graz", "Graz"]


@pytest.fixture
def read(lexicon):
    return lambda *arguments: records(succeeds("tag", "--model", lexicon, *arguments).out)


def test_a_folder_of_documents_gives_the_names_of_its_plain_text(read, tmp_path):
    (tmp_path / "a.txt").write_text("\n\n".join(PARAGRAPHS), encoding="utf-8")
    for ending, write in {
        "pdf": documents.pdf,
        "docx": documents.word,
        "mbox": documents.mbox,
    }.items():
        write(tmp_path / f"a.{ending}", PARAGRAPHS)
    documents.html(tmp_path / "a.html", PARAGRAPHS)
    documents.eml(tmp_path / "a.eml", PARAGRAPHS, cte="quoted-printable", charset="iso-8859-1")
    documents.eml(tmp_path / "b.eml", [(tmp_path / "a.html").read_text()], subtype="html")
    by_file = {}
    for record in read(tmp_path):
        by_file.setdefault(record["file"], []).extend(e["text"] for e in record["entities"])
        assert all(record["text"][e["start"] : e["end"]] == e["text"] for e in record["entities"])
    assert list(by_file.values()) == [NAMES] * 7


def test_an_entity_from_a_pdf_has_its_page_also_after_a_resume(read, lexicon, tmp_path):
    path = documents.pdf(tmp_path / "a.pdf", PARAGRAPHS)
    assert [e["page"] for e in read(path)[0]["entities"]] == [1, 1, 3, 3, 3]
    read(path, "--output", tmp_path / "a.csv")
    assert ";0;3;Paul Richter;" in (tmp_path / "a.csv").read_text("utf-8")
    assert read(path.rename(tmp_path / "no ending"))[0]["entities"][0]["text"] == "Ida"


def test_word_tables_headers_footers_and_footnotes(read, tmp_path):
    document = docx.Document()
    document.sections[0].header.paragraphs[0].text = "Nora"
    document.sections[0].footer.paragraphs[0].text = "Bremen"
    for cell, text in zip(document.add_table(1, 2).rows[0].cells, ("Ida", "Köln"), strict=True):
        cell.text = text
    space = "http://schemas.openxmlformats.org"
    note = f'<notes xmlns="{space}/wordprocessingml/2006/main"><p><r><t>Graz</t></r></p></notes>'
    part = Part(
        PackURI("/word/footnotes.xml"), "application/xml", note.encode(), document.part.package
    )
    document.part.relate_to(part, f"{space}/officeDocument/2006/relationships/footnotes")
    document.save(tmp_path / "a.docx")
    [found] = read(tmp_path / "a.docx")
    assert found["text"].split() == ["Nora", "Ida", "Köln", "Graz", "Bremen"]


def test_mail_headers_are_decoded_and_attachments_are_counted(read, tmp_path):
    mail = documents.message(["Es regnet."])
    mail["From"] = "Ida aus Köln <ida@example.org>"
    mail.add_alternative("<p>Es regnet.</p>", subtype="html")
    mail.add_attachment(b"Nora", maintype="application", subtype="pdf", filename="a.pdf")
    (tmp_path / "a.eml").write_bytes(mail.as_bytes())
    [found] = read(tmp_path / "a.eml")
    assert found["text"].startswith("From: Ida aus Köln <ida@example.org>")
    assert (found["text"].count("Es regnet."), found["unread_attachments"]) == (1, 1)


@pytest.mark.parametrize("charset", ["utf-8", "us-ascii", "iso-8859-1", "unknown"])
def test_a_mail_that_states_a_wrong_character_set(read, charset, tmp_path):
    mail = f"Subject: Grüße\nContent-Type: text/plain; charset={charset}\n\nSchöne Grüße aus „Köln“"
    (tmp_path / "a.eml").write_bytes(mail.encode("cp1252"))
    assert (
        read(tmp_path / "a.eml")[0]["text"].split()
        == "Subject: Grüße Schöne Grüße aus „Köln“".split()
    )


def test_plain_text_in_a_folder_is_no_table_though_a_column_is_named(read, tmp_path):
    (tmp_path / "a.csv").write_text("Antwort\nIda")
    (tmp_path / "b.txt").write_text("Nora")
    assert [found["text"] for found in read(tmp_path, "--column", "Antwort")] == ["Ida", "Nora"]


def test_deeply_nested_html_is_read_to_its_end(read, tmp_path):
    (tmp_path / "a.html").write_text("<div>" * 3000 + "Ida" + "</div>" * 3000 + "Graz")
    assert read(tmp_path / "a.html")[0]["text"].split() == ["Ida", "Graz"]


def test_scans_and_locked_files_are_refused_by_name(lexicon, tmp_path):
    def message(path):
        return fails("tag", "--model", lexicon, path)

    assert "scan.pdf holds no text" in message(documents.pdf(tmp_path / "scan.pdf", [""]))
    locked = documents.pdf(tmp_path / "locked.pdf", ["Ida"], encrypt="secret")
    assert "locked.pdf is locked" in message(locked)
    assert "locked with a password" in message(locked.rename(tmp_path / "a.docx"))
    partly = documents.pdf(tmp_path / "partly.pdf", ["Ida", ""])
    assert "only a picture were not read: 2" in cli("tag", "--model", lexicon, partly).err


@pytest.mark.parametrize("ending", ["doc", "rtf", "msg", "odt", "xml"])
def test_known_formats_that_are_not_read_are_refused(ending, read, lexicon, tmp_path):
    (path := tmp_path / f"a.{ending}").write_text("<a>Ida</a>")
    assert f"the format .{ending} is not read" in fails("tag", "--model", lexicon, path)
    assert read(path, "--input-format", "text")[0]["text"] == "<a>Ida</a>"
