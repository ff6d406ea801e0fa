"""PDF, Word, e-mail and HTML files, written by the libraries that others write them with."""

import mailbox
from email.message import EmailMessage
from html import escape

import docx
from reportlab.pdfgen.canvas import Canvas


def pdf(path, pages, **options):
    canvas = Canvas(str(path), **options)
    for page in pages:
        for number, line in enumerate(page.splitlines()):
            canvas.drawString(72, 700 - 14 * number, line)
        canvas.rect(10, 10, 20, 20)
        canvas.showPage()
    canvas.save()
    return path


def word(path, paragraphs):
    document = docx.Document()
    for text in paragraphs:
        paragraph = document.add_paragraph()
        # Word cuts a paragraph into runs anywhere, also inside a name.
        for run in (text[:2], text[2:]):
            paragraph.add_run(run)
    document.save(path)
    return path


def message(paragraphs, **options):
    mail = EmailMessage()
    mail["Subject"] = "Es regnet"
    mail.set_content("\n\n".join(paragraphs), **options)
    return mail


def eml(path, paragraphs, **options):
    path.write_bytes(message(paragraphs, **options).as_bytes())
    return path


def mbox(path, paragraphs):
    box = mailbox.mbox(path)
    for paragraph in paragraphs:
        box.add(message([paragraph], cte="base64"))
    box.close()
    return path


def html(path, paragraphs):
    body = "".join(f"<p><b>{escape(text[:2])}</b>{escape(text[2:])}</p>" for text in paragraphs)
    page = f"<html><head><style>Nora {{}}</style></head><body>{body}<script>Nora</script></body>"
    path.write_bytes(page.encode("ascii", "xmlcharrefreplace"))
    return path
