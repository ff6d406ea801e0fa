import pytest

import eigenname
from eigenname import Document, EigennameError, Entity
from eigenname.components.spreading import spread
from tests import toy
from tests.running import records, succeeds


def found(model, text, **options):
    return toy.named(eigenname.load(model, **options).tag(text))


def test_lists_match_whole_words_genitives_and_compounds(lexicon, tmp_path):
    (tmp_path / "firms.txt").write_text("bosch\r\n\r\nMüller & Co\r\n", encoding="cp1252")
    text = "Boschs Chef, das Bosch-Werk, Boschland, MÜLLER & CO und Mu\u0308ller & Co"
    names = [name for name, *_ in found(lexicon, text, names={"FIRM": tmp_path / "firms.txt"})]
    assert names == ["Boschs", "Bosch-Werk", "MÜLLER & CO", "Mu\u0308ller & Co"]


def test_a_list_wins_over_the_model_and_nests_in_a_wider_name(lexicon):
    assert found(lexicon, toy.NESTED, names={"CAT": ["Ida"], "CITY": ["Leipzig"]}) == [
        ("Ida", "CAT", 0),
        ("Universität Leipzig", "ORG", 0),
        ("Leipzig", "CITY", 1),
    ]


def test_what_is_ignored_goes_and_is_not_spread(lexicon):
    ignored = ["universität leipzig", "Ida"]
    assert found(lexicon, toy.NESTED, ignore=ignored, spread=True) == [("Leipzig", "LOC", 0)]


def test_a_string_is_not_taken_for_a_list(lexicon):
    with pytest.raises(EigennameError, match="list of names"):
        eigenname.load(lexicon, names={"PER": "Ida"})


def test_the_command_takes_the_same_options(lexicon, tmp_path):
    (tmp_path / "a.txt").write_text("Turbo")
    options = ["--names", f"PRODUCT={tmp_path / 'a.txt'}", "--ignore", "Ida", "--spread"]
    options += ["--patterns", "email", "--patterns", r"CUSTOMER=KD-\d{2,6}"]
    text = "Ida, Anna Weber, a@b.de, KD-12, Turbo, Webers"
    [document] = records(succeeds("tag", "--model", lexicon, "--text", text, *options).out)
    assert [e["label"] for e in document["entities"]] == [
        "PER",
        "EMAIL",
        "CUSTOMER",
        "PRODUCT",
        "PER",
    ]


@pytest.mark.parametrize(
    ("name", "rest", "wanted"),
    [
        (
            "Ida Brandl",
            "Brandls Auto, BRANDL, ida brandl, Ida, die Brandl",
            ["Brandls", "BRANDL", "ida brandl", "Ida", "Brandl"],
        ),
        (
            "Koch",
            "Der Koch kocht, ein guter Koch, ich koch, sagt Koch zu Kochs Frau",
            ["Koch", "Kochs"],
        ),
        ("Otto von Au", "von hier, au weia, die Au-Sammlung", ["Au-Sammlung"]),
        ("Merkels", "Merkel", ["Merkel"]),
        ("Hans im Glück", "Im Haus ist Hans im Bad", ["Hans"]),
        ("Osama bin Laden", "Ich bin hier, Osama", ["Osama"]),
        ("Die", "Die Katze und die Maus", []),
        ("AM", "Am Montag war AM am Zug", ["AM"]),
        ("15", "Es waren 15 Leute", []),
    ],
)
def test_spreading(name, rest, wanted):
    [document] = spread([Document(f"{name}. {rest}", [Entity(name, "PER", 0, len(name))])])
    assert [entity.text for entity in document.entities[1:]] == wanted
    assert all(document.text[e.start : e.end] == e.text for e in document.entities)


@pytest.mark.parametrize(
    ("score", "mentions", "wanted"), [(0.06, 3, 3), (0.06, 300, 0), (0.4, 30, 30), (0.9, 300, 300)]
)
def test_an_unsure_find_is_not_spread_over_a_word_that_is_everywhere(score, mentions, wanted):
    text = "Zeit. " * (mentions + 1)
    [document] = spread([Document(text, [Entity("Zeit", "ORG", 0, 4, score)])])
    assert len(document.entities) - 1 == wanted
