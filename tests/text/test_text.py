"""Words, sentences, subwords and windows."""

import unicodedata

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from eigenname.text.sentences import LONGEST_SENTENCE, split_sentences
from eigenname.text.subwords import Pieces
from eigenname.text.windows import cut_windows, pad_batch
from eigenname.text.words import split_words
from tests import toy

ENCODER = toy.subword_encoder()
TRICKY = st.lists(
    st.text(st.characters(), max_size=6)
    | st.sampled_from(
        [" ", "\n", "\r\n", ". ", "-", "Der ", "Köln", "Dr.", "\xad", "www.", "@", "1"]
    )
).map("".join)


@pytest.mark.parametrize(
    "words",
    [
        "Hans-Peter| Müller|,| Dr.| J.-P.| O'Neill",
        "Landes-| und| Bundesrat",
        "Hamburg|/|Kiel| Frankfurt/Oder| AC/DC| Wien|–|Paris",
        "Kund:innen| Bürger*innen| Tipp|:|Berlin",
        "1.000,50| 2:1| 1914–1918| Sat.1| S&P",
        "(|https://example.org/a?b=1|)|.| a.b@example.org|,| spiegel.de|.",
        "Mün\xadchen| Mün-\nchen| Nord-|\nund",
        "Berlin|😀|👩‍👩‍👧| Merkel|…| „|Spiegel|“|...",
    ],
)
def test_words(words):
    text = words.replace("|", "")
    assert [text[a:b] for a, b in split_words(text)] == [w.strip() for w in words.split("|")]


@pytest.mark.parametrize(
    "sentences",
    [
        "Er kam spät.| Peter lachte.",
        "Prof. Dr. Weber spielt am 3. Mai beim 1. FC Köln.| Die Fans jubeln.",
        "Sie wohnt in der Goethestr. 5 in St. Gallen bei J. R. Weber.",
        "Sie ist jetzt bei Yahoo! Deutschland.",
        "„Wir gewinnen.“| Dann ging er.",
        "Streik bei Bosch\r\n\r\n|Nichts geht mehr",
        "Es sprach Jonas\nWeber aus Trier.",
        "Anna Müller\r\n|Peter von Berg\r\n|Bremen",
        "Viele Grüße\nKatrin\n|Bosch GmbH",
        "Dabei sind\n|- Ida\n|- Paul\t|Graz",
    ],
)
def test_sentences(sentences):
    text = sentences.replace("|", "")
    found = [text[words[0][0] : words[-1][1]] for words in split_sentences(text)]
    assert found == [sentence.strip() for sentence in sentences.split("|")]


def test_endless_text_is_cut_between_plain_words_only():
    text = "heute besucht Angela Merkel " * 5000
    sentences = list(split_sentences(text))
    assert max(words[-1][1] - words[0][0] for words in sentences) < LONGEST_SENTENCE + 100
    assert {text[slice(*words[0])] for words in sentences} == {"heute", "besucht"}


@given(TRICKY)
def test_splitting_leaves_out_nothing_visible(text):
    left_over, position = "", 0
    for start, end in (word for sentence in split_sentences(text) for word in sentence):
        assert position <= start < end
        left_over, position = left_over + text[position:start], end
    for character in left_over + text[position:]:
        category = unicodedata.category(character)
        assert character.isspace() or category in ("Cc", "Cf", "Mn", "Mc", "Me")


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("Ko\u0308ln", "Köln"),
        ("Bre\xadmen", "Bremen"),
        ("Bre-\nmen", "Bremen"),
        ("Bad-\nEms", "Bad-Ems"),
        ("Bad\u2011Ems", "Bad-Ems"),
        ("BREMEN", "Bremen"),
        ("Łukasz", "Lukasz"),
        ("Griﬃn", "Griffin"),
        ("www.example.org/a", "https://www.example.org/a"),
    ],
)
def test_spellings_give_the_same_known_subwords(typed, plain):
    ids = ENCODER.encode([typed]).ids.tolist()
    assert ids == ENCODER.encode([plain]).ids.tolist()
    assert ENCODER.unknown_id not in ids


@given(st.lists(TRICKY))
def test_every_word_gets_a_subword(words):
    assert (np.diff(ENCODER.encode(words).bounds) > 0).all()


@given(st.lists(st.lists(st.integers(1, 32), max_size=60), min_size=1), st.integers(8, 126))
def test_windows_answer_for_each_word_once(sentences, size):
    bounds = np.cumsum([0, *(count for words in sentences for count in words)])
    pieces = Pieces(np.arange(bounds[-1]) + 1000, bounds)
    windows = cut_windows(pieces, [*map(len, sentences)], size)
    assert (windows.lengths <= size).all()
    if bounds[-1]:
        batch = pad_batch(pieces, windows, ENCODER)
        own = batch.source >= 0
        assert (batch.ids[own] == batch.source[own] + 1000).all()
        assert (np.bincount(batch.source[own], minlength=bounds[-1])[bounds[:-1]] == 1).all()
        assert (batch.mask.sum(axis=1) == windows.lengths + 2).all()


def test_a_flag_is_one_word_however_many_there_are():
    assert split_words("🇩🇪" * 20_000) == [(at, at + 2) for at in range(0, 40_000, 2)]
