"""The text of e-mails: the headers that people read, and the decoded body."""

import codecs
import email
import re
from collections.abc import Iterator
from contextlib import suppress
from email.header import decode_header
from email.message import Message
from functools import partial

from eigenname.core.errors import EigennameError
from eigenname.formats.record import Input, Record
from eigenname.formats.web_page import page_text
from eigenname.io.decoding import decode_text
from eigenname.io.files import LARGEST_FILE, joined, too_large

_HEADERS = ("From", "Sender", "Reply-To", "To", "Cc", "Bcc", "Date", "Subject")


def read_mail(source: Input) -> Iterator[Record]:
    content = source.stream.read(LARGEST_FILE + 1)
    yield _record(content.removeprefix(codecs.BOM_UTF8).lstrip(), source, source.name)


def read_mailbox(source: Input) -> Iterator[Record]:
    """The standard library's `mailbox` needs a path, which a pipe or a packed file lacks."""
    content, start, last = bytearray(), 1, b""
    for number, line in enumerate(iter(partial(source.stream.readline, LARGEST_FILE), b""), 1):
        if line.startswith(b"From ") and not last.strip():
            if content.strip():
                yield _record(bytes(content), source, f"{source.name}:{start}")
            content, start = bytearray(), number
        elif len(content) > LARGEST_FILE:
            break
        else:
            content += line[1:] if re.match(rb">+From ", line) else line
        last = line
    if content.strip():
        yield _record(bytes(content), source, f"{source.name}:{start}")


def _record(content: bytes, source: Input, place: str) -> Record:
    if len(content) > LARGEST_FILE:
        raise too_large(f"{place}: the e-mail", LARGEST_FILE)
    extractor = _Extractor(place, source.encoding)
    try:
        message = email.message_from_bytes(content)
        if not any(name in message for name in _HEADERS):
            raise EigennameError(f"{place} is no e-mail: it has no header such as From or Subject.")
        text = joined(extractor.message(message), f"The text of {place}", source.limit)
    except (RecursionError, email.errors.MessageError) as error:
        raise EigennameError(f"{place} is a damaged e-mail.") from error
    if extractor.unread:
        source.warn(f"{place}: {extractor.unread} attachments were not read.")
    fields = {"unread_attachments": extractor.unread} if extractor.unread else {}
    return Record(text.replace("\r\n", "\n").rstrip("\n") + "\n", fields)


class _Extractor:
    def __init__(self, place: str, encoding: str | None) -> None:
        self.unread = 0
        self._place = place
        self._encoding = encoding

    def message(self, message: Message) -> Iterator[str]:
        for name in _HEADERS:
            for value in message.get_all(name, []):
                # A tab after each header keeps it a sentence of its own.
                yield f"{name}: {' '.join(self._header(value).split())}\t\n"
        yield "\n"
        yield from self._body(message)

    def _header(self, value: str) -> str:
        return "".join(
            piece if isinstance(piece, str) else self._decode(piece, charset)
            for piece, charset in decode_header(value)
        )

    def _body(self, part: Message) -> Iterator[str]:
        kind = part.get_content_type()
        children = (
            [child for child in part.get_payload() if isinstance(child, Message)]
            if part.is_multipart()
            else []
        )
        if part.get_content_disposition() == "attachment":
            self.unread += 1
        elif kind == "message/rfc822":
            for child in children:
                yield from self.message(child)
        elif kind == "multipart/alternative" and children:
            plain = (
                c for c in children if c.get_content_type() == "text/plain" and _bytes(c).strip()
            )
            yield from self._body(next(plain, children[-1]))
        elif children:
            for child in children:
                yield from self._body(child)
        elif kind in ("text/plain", "text/html"):
            text = self._decode(_bytes(part), part.get_content_charset())
            yield (page_text(text, self._place) if kind == "text/html" else text) + "\n\n"
        else:
            self.unread += 1

    def _decode(self, content: bytes, charset: str | None) -> str:
        """Old mail often states a wrong character set, or none."""
        with suppress(LookupError, UnicodeError):
            stated = codecs.lookup(self._encoding or charset or "ascii").name
            # Mail programs write Windows's quotation marks under the name of Latin-1.
            return content.decode("cp1252" if stated == "iso8859-1" else stated)
        return decode_text(content, self._place, self._encoding)


def _bytes(part: Message) -> bytes:
    content = part.get_payload(decode=True)
    return content if isinstance(content, bytes) else b""
