"""Random labelled sentences, as far as a format can hold them."""

from dataclasses import replace

from hypothesis import assume
from hypothesis import strategies as st

from eigenname.core.document import Document
from eigenname.core.entity import Span
from eigenname.core.overlaps import fitting, with_depths

LABELS = ["PER", "LOCderiv", "event-cause"]
WORDS = st.text("aOB-1,;.#\"'|/=\\äß😀", min_size=1, max_size=4)


@st.composite
def spans(draw, words):
    chosen = sorted(draw(st.sets(st.integers(0, words - 1), min_size=1, max_size=4)))
    fragments = [(word, word + 1) for word in chosen]
    if draw(st.booleans()):
        fragments = [(chosen[0], chosen[-1] + 1)]
    return Span.from_fragments(fragments, draw(st.sampled_from(LABELS)))


@st.composite
def documents(draw, capacity):
    words = draw(st.lists(WORDS, min_size=1, max_size=8))
    marked = draw(st.lists(spans(len(words)), max_size=4, unique_by=lambda span: span.fragments))
    document = Document.from_words(words, marked)
    entities = with_depths(fitting(with_depths(document.entities), capacity))
    assume(fitting(entities, capacity) == entities)
    return replace(document, entities=entities)
