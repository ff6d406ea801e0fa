import unicodedata

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from eigenname import Document, Entity, Redactor
from eigenname.core.groups import group_names
from eigenname.formats.rewriting import Cell
from eigenname.redaction.placeholders import Placeholders
from tests import toy

PIECES = [
    *toy.PEOPLE,
    *("Graz", "Webers", "WEBER", " ", ", ", "\n", "\t", "-", "[", "]", "_1", "[PER_1]", "[TEXT_1]"),
    *("[PER_1b]", "0731 123456", "a@b.de", "3.5.2021", "Universität Leipzig"),
]
TEXTS = st.lists(st.sampled_from(PIECES) | st.text(st.characters(), max_size=4)).map("".join)


@pytest.fixture(scope="module")
def template(tagger):
    return Redactor(tagger)


@given(st.lists(TEXTS, max_size=3))
def test_restoring_is_exact_and_nothing_found_stays(template, texts):
    redactor = template.with_key()
    results = list(redactor.redact_many(texts))
    later = template.with_key(redactor.key)
    for text, result in zip(texts, results, strict=True):
        assert redactor.restore(result.text) == later.restore(result.text) == text
        kept, done = "", 0
        for entity, placeholder in zip(result.entities, result.replacements, strict=True):
            assert done <= entity.start
            assert text[entity.start : entity.end] == entity.text == redactor.key[placeholder]
            kept, done = kept + text[done : entity.start] + placeholder, entity.end
        assert kept + text[done:] == result.text
        # Every letter of every find lies in what was replaced, though finds overlap.
        replaced = {at for entity in result.entities for at in range(entity.start, entity.end)}
        for found in template.tagger.tag(text).at_least(template.options.threshold).entities:
            if not all(unicodedata.category(sign).startswith("P") for sign in found.text):
                assert replaced.issuperset(range(found.start, found.end))


NAMES = st.lists(st.sampled_from(["Ida", "s", "'", "’", "\xad", ",", " ", "-", "AG"]), min_size=1)


@given(st.lists(NAMES.map("".join), min_size=1, max_size=6), st.sampled_from(["PER", "ORG"]))
@example(["'", "'", "’s", "\xad"], "PER")
def test_whatever_a_model_takes_for_a_name_is_grouped_and_restored(names, label):
    placeholders = Placeholders()
    for _ in range(2):
        seen = []
        for name, numbers in group_names(names, label):
            forms = [names[number] for number in numbers]
            replacements = placeholders.for_group(label, name, forms)
            assert [placeholders.restore(one) for one in replacements] == forms
            seen += numbers
        assert sorted(seen) == list(range(len(names)))


def test_a_name_keeps_its_number_and_its_forms_show_it(lexicon):
    redactor = Redactor(lexicon, names={"PER": ["Jan Weber"]})
    texts = ["Anna Weber und Ida. Webers Auto.", "Ida grüßt Jan Weber und Anna Weber."]
    assert [result.text for result in redactor.redact_many(texts)] == [
        "[PER_1] und [PER_2]. [PER_1b] Auto.",
        "[PER_2] grüßt [PER_3] und [PER_1].",
    ]
    assert (
        redactor.restore("[PER_3], [PER_1b], [PER_3], [PER_7]")
        == "Jan Weber, Webers, Jan Weber, [PER_7]"
    )
    later = Redactor(lexicon, key=redactor.key)
    assert later.redact("Nora und Anna Weber").text == "[PER_4] und [PER_1]"


def test_punctuation_alone_is_no_name(template):
    found = [Entity("Fry", "PER", 0, 3), Entity(",", "PER", 7, 8, 0.08)]
    text = "Fry kam, sah"
    detections = template.detect_tagged_row(Document(text, found), [Cell(text)])
    [result] = template.with_key().replace_detections([Cell(text)], detections)
    assert result.text == "[PER_1] kam, sah"


def test_overlapping_finds_are_replaced_as_one(lexicon):
    result = Redactor(lexicon, names={"ORG": ["Weber Bau GmbH"]}).redact("Die Anna Weber Bau GmbH.")
    assert (result.text, result.entities[0].text) == ("Die [ORG_1].", "Anna Weber Bau GmbH")


@pytest.mark.parametrize(
    ("options", "wanted"),
    [
        ({"style": "label"}, "[PER] in [LOC], Tel. [PHONE]"),
        ({"style": "mask"}, "█████ in █████, Tel. █████"),
        ({"labels": ["per", "PHONE"]}, "[PER_1] in Graz, Tel. [PHONE_1]"),
        ({"labels": ["PHONE"]}, "Ida in Graz, Tel. [PHONE_1]"),
        ({"ignore": ["Graz"], "patterns": [("X", "Tel")]}, "[PER_1] in Graz, [X_1]. [PHONE_1]"),
    ],
)
def test_options(lexicon, options, wanted):
    assert Redactor(lexicon, **options).redact("Ida in Graz, Tel. 0731 12345").text == wanted
