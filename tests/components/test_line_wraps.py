import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from eigenname import Redactor
from eigenname.components.built_in_patterns import PATTERNS
from eigenname.components.patterns import PatternMatcher
from tests import documents
from tests.running import succeeds

NUMBERS = [
    ("auf", "DE89 3704 0044 0532 0130 00", "IBAN"),
    ("IBAN", "DE89 3704 0044 0532 0130 01", "IBAN"),
    ("auf", "AT61 1904 3002 3457 3201", "IBAN"),
    ("auf", "CH93 0076 2011 6238 5295 7", "IBAN"),
    ("auf", "NL91 ABNA 0417 1643 00", "IBAN"),
    ("Karte", "4111 1111 1111 1111", "CARD"),
    ("Karte", "4111-1111-1111-1111", "CARD"),
    ("Karte", "3782 822463 10005", "CARD"),
    ("Tel.", "0731 12345", "PHONE"),
    ("an", "+49 171 234 56 78", "PHONE"),
    ("an", "(030) 123456-78", "PHONE"),
    ("an", "0551 400-0", "PHONE"),
    ("an", "0171/2345678", "PHONE"),
    ("Az.", "3 K 123/21", "ID"),
    ("Az.", "KD-2024-00871", "ID"),
    ("Steuer", "12 345 678 901", "ID"),
]
LINE_ENDS = ["\n", "\r\n", " \n> > ", "\n>>", "\n    ", "\n\f"]


@pytest.fixture(scope="module")
def redactor(lexicon):
    return Redactor(lexicon, style="label")


@pytest.mark.parametrize(("prefix", "number", "label"), NUMBERS)
def test_wrapped_number_is_replaced_whole(redactor, prefix, number, label):
    texts = [
        f"{prefix} {number[: gap.start()]}{line_end}{number[gap.end() :]} bitte."
        for gap in re.finditer(" |(?<=[-/])", number)
        for line_end in LINE_ENDS
    ]
    outputs = {redactor.with_key().redact(text).text for text in texts}
    assert outputs == {f"{prefix} [{label}] bitte."}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("DE89370400440\n532013000", "[IBAN]"),
        ("DE89 3704\n0044 0532\n0130 00", "[IBAN]"),
        ("Ihre Kundennummer\n48213.", "Ihre Kundennummer\n[ID]."),
        ("Tel. 0731 12345\n0171 2345678", "Tel. [PHONE]\n[PHONE]"),
        ("Tel. 0731 12345\n89073 Ulm", "Tel. [PHONE]\n[POSTCODE] Ulm"),
        ("Tel. 0731 12345\n2. Punkt", "Tel. [PHONE]\n2. Punkt"),
        ("Tel. 0731 12345\n\n678", "Tel. [PHONE]\n\n678"),
        ("AT61 1904 3002 3457 3201\n107", "[IBAN]\n107"),
        ("4111 1111 1111 1111\n123 mal", "[CARD]\n123 mal"),
        ("Fallnummer: 123456\n12.03.2021", "Fallnummer: [ID]\n[DATE]"),
        ("Zug 23. 02. 23\n007.Zug", "Zug [DATE]\n007.Zug"),
        ("Konto\n1.250,00 Euro", "Konto\n1.250,00 Euro"),
        ("120\n350 40\n123\n456", "120\n350 40\n123\n456"),
        ("2200\n3400\n5600\n7800", "2200\n3400\n5600\n7800"),
    ],
)
def test_lines_are_joined_only_within_number(redactor, text, expected):
    assert redactor.with_key().redact(text).text == expected


def test_number_that_wraps_between_pdf_pages_is_replaced(lexicon, tmp_path):
    path = documents.pdf(tmp_path / "a.pdf", ["Karte 4111 1111", "1111 1111"])
    assert succeeds("redact", "--model", lexicon, path).out == "Karte [CARD_1]\n"


FRAGMENTS = ["Tel.", "IBAN", "DE89", "0731", "4111", "1", "٣", " ", "-", "/", "(", ">", "\n", "\r"]


@given(st.lists(st.sampled_from(FRAGMENTS), max_size=60).map("".join))
def test_matches_are_exact_slices(text):
    for entity in PatternMatcher(list(PATTERNS))(text):
        assert text[entity.start : entity.end] == entity.text != ""
