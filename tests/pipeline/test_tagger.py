"""Thresholds, components, and taggers in other processes."""

import pickle
import threading

import pytest
from hypothesis import given
from hypothesis import strategies as st

import eigenname
from tests import toy
from tests.running import python

WORDS = st.sampled_from([*toy.vocabulary()[5:45], "Xaver", "ida", "graz"])


@given(st.lists(WORDS, max_size=12).map(" ".join), st.floats(0, 1))
def test_any_threshold_is_the_lowest_one_filtered(tagger, text, threshold):
    lowest = tagger.with_options(threshold=0).tag(text)
    assert tagger.with_options(threshold=threshold).tag(text) == lowest.at_least(threshold)
    assert tagger.tag(text) == lowest.at_least(tagger.manifest.threshold)


def test_a_users_component_runs_after_the_filters(lexicon):
    def places_only(documents):
        return (document.only("LOC") for document in documents)

    tagger = eigenname.load(lexicon, labels=["PER", "LOC"], components=[places_only])
    assert toy.named(tagger.tag(toy.NESTED)) == [("Leipzig", "LOC", 0)]


def test_a_users_iterator_is_read_from_the_calling_thread(tagger):
    threads = set()

    def texts():
        for text in toy.texts(5000):
            threads.add(threading.current_thread())
            yield text

    assert len(list(tagger.tag_many(texts()))) == 5000
    assert threads == {threading.current_thread()}


def test_a_pickle_holds_the_options_and_not_the_weights(tiny):
    pickled = pickle.dumps(eigenname.load(tiny, names={"CAT": ["Ida"]}, threshold=0.2))
    assert len(pickled) < 2000
    assert toy.named(pickle.loads(pickled).tag("Ida")) == [("Ida", "CAT", 0)]


@pytest.mark.parametrize("start", ["fork", "spawn"])
def test_a_used_tagger_works_in_a_child(start, tiny, tmp_path):
    (tmp_path / "a.py").write_text(
        f"""
import multiprocessing, datasets, eigenname
def count(texts):
    return sum(len(d.entities) for d in ner.tag_many(texts)) + len(ner.tag(texts[0]).entities)
ner = eigenname.load({str(tiny)!r})
texts = {toy.texts(400)!r}
if __name__ == "__main__":
    wanted = [count(texts), count(texts)]
    with multiprocessing.get_context({start!r}).Pool(2) as pool:
        assert pool.map_async(count, [texts, texts]).get(120) == wanted
        assert pool.map_async(ner.tag, texts[:9]).get(120) == list(ner.tag_many(texts[:9]))
    if {start!r} == "fork":
        rows = datasets.Dataset.from_dict({{"text": texts[:9]}})
        print(len(rows.map(lambda row: {{"n": count([row["text"]])}}, num_proc=2)["n"]))
""",
        encoding="utf-8",
    )
    assert python(tmp_path / "a.py").stdout == ("9\n" if start == "fork" else "")
