"""What was not read of an uploaded file is reported in the reply, and never in the log."""

from urllib.parse import urlencode

import openpyxl
import pytest

from tests import documents
from tests.running import post


def write_scanned_pdf(path):
    documents.pdf(path, ["Es regnet.", ""])


def write_mail_with_attachment(path):
    message = documents.message(["Es regnet."])
    message.add_attachment(b"\0", "image", "png")
    path.write_bytes(message.as_bytes())


def write_workbook_with_hidden_sheet(path):
    workbook = openpyxl.Workbook()
    workbook.active.append(["text", "Datum"])
    workbook.active.append(["Es regnet.", 48213007])
    # openpyxl warns of a date out of range, and quotes the cell.
    workbook.active["B2"].number_format = "yyyy-mm-dd"
    workbook.create_sheet().sheet_state = "hidden"
    workbook.save(path)


@pytest.mark.parametrize(
    ("extension", "write_file", "expected"),
    [
        ("pdf", write_scanned_pdf, "pages with only a picture were not read: 2."),
        ("eml", write_mail_with_attachment, "1 attachments were not read."),
        ("xlsx", write_workbook_with_hidden_sheet, "left out 1 hidden sheets."),
    ],
)
def test_upload_warning_is_in_reply_not_log(
    url, scratch, tmp_path, extension, write_file, expected
):
    write_file(path := tmp_path / f"Diagnose Anna Berg.{extension}")
    _, reply = post(url, path.read_bytes(), path=f"/page/open?{urlencode({'name': path.name})}")
    assert (scratch / "log").read_text().splitlines()[1:] == []
    assert reply["warnings"] == [f"{path.name}: {expected}"]
