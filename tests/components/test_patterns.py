import pytest

from eigenname import Document
from eigenname.components.built_in_patterns import PATTERNS
from eigenname.components.overriding import Overriding
from eigenname.components.patterns import PatternMatcher

COMPONENT = Overriding(PatternMatcher(list(PATTERNS)))
# What is to be found lies between the bars.
EXAMPLES = {
    "EMAIL": ["an |ida.berg+x@post.example.at|.", "|ida (at) example.org|"],
    "URL": ["siehe |https://example.org/a?b=1|.", "auf |example.ch/team|"],
    "IP": ["von |192.168.10.4|.", "|2001:db8::8a2e:370:7334|"],
    "PHONE": [
        "|0731 12345|",
        "|+43 (0)664 123 45 67|.",
        "|(030) 123456-78|",
        "|044 668 18 00|",
        "DW |4711|",
        "unter |5110-2882|",
    ],
    "IBAN": [
        "|DE89 3704 0044 0532 0130 00|.",
        "|DE89370400440532013001|",
        "|CH93 0076 2011 6238 5295 7|",
    ],
    "CARD": ["|4111 1111 1111 1112|", "|3782 822463 10005|"],
    "DATE": [
        "|3.5.2021|",
        "|03. Jänner 1999|",
        "|2021-05-03|",
        "am |3.5.| um",
        "auch |09.05|",
        "seit |04/2019|",
        "im |Mai 2020|",
    ],
    "STREET": [
        "in der |Lindenstraße 12a|.",
        "|Hauptstr. 5|",
        "|Berliner Allee 7-9|",
        "|Ernst-Reuter-Platz 1|",
        "|Neubaugasse 12/3/7|",
    ],
    "POSTCODE": ["|89073| Ulm", "|A-1070| Wien", "PLZ |8001|"],
    "PLATE": ["|UL-AB 123|", "|W 12345 A|", "|ZH 123456|"],
    "ID": [
        "Kundennummer: |0815 4711|",
        "Az. |3 K 123/21|",
        "|756.1234.5678.97|",
        "|A123456789|",
        "Befund |37848/2019|",
        "Steuer |12/345/67890|",
        "GZ |7 Ob 112/19k|",
        "im Pass steht |CF4L9Z7K1|.",
        "Fahrgestell |WVWZZZ1JZXW000001|",
        "Ausweis |P1234|",
        "folge |@ida.b_77|.",
    ],
}


def finds(text):
    [document] = COMPONENT([Document(text, [])])
    return [(entity.label, entity.text) for entity in document.entities]


@pytest.mark.parametrize(("label", "marked"), [(k, m) for k, all in EXAMPLES.items() for m in all])
def test_each_form_is_found_whole(label, marked):
    assert finds(marked.replace("|", "")) == [(label, marked.split("|")[1])]


@pytest.mark.parametrize(
    "text",
    [
        "2000 mg, 1-0-1, RR 120/80",
        "um 10.30 Uhr für 1.250,50 Euro",
        "Version 3.11, z.B. 15000 Meter",
    ],
)
def test_amounts_and_times_are_no_details(text):
    assert finds(text) == []
