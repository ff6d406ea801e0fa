"""A teacher's labels, augmentation and calibration."""

import random
import shutil
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import eigenname
from eigenname import Document, Entity
from eigenname.architectures.settings import Settings
from eigenname.core.entity import Span
from eigenname.decoding.probabilities import calibrated
from eigenname.store.manifest import Manifest
from eigenname.text.labelled import Sentence
from eigenname.training import labelling
from eigenname.training.augmentation import NameSwapper, restyle
from eigenname.training.calibration import fit_calibration
from tests import toy

SENTENCES = [Sentence(*sentence) for sentence in toy.sentences(50)]


@given(st.integers())
def test_augmentation_keeps_spans_on_their_names(seed):
    rng, swap = random.Random(seed), NameSwapper(SENTENCES, 0.5)
    known = {
        " ".join(words[s.start : s.end]).lower() for words, spans, _ in SENTENCES for s in spans
    }
    for before in SENTENCES[:20]:
        words, spans, _ = restyle(swap(before, rng), Settings(lower_case=0.3, capitals=0.3), rng)
        assert [span.label for span in spans] == [span.label for span in before.spans]
        assert {" ".join(words[s.start : s.end]).lower() for s in spans} <= known


def test_ocr_errors_change_words_but_not_their_number():
    rng, settings = random.Random(0), Settings(ocr_errors=1, lower_case=0, capitals=0)
    soft = [sentence._replace(soft_tags=np.zeros(1)) for sentence in SENTENCES]
    pairs = [
        pair for s in soft for pair in zip(s.words, restyle(s, settings, rng).words, strict=True)
    ]
    assert 0.08 < np.mean([before != after for before, after in pairs]) < 0.3


@pytest.fixture
def text(tmp_path, monkeypatch):
    monkeypatch.setenv("EIGENNAME_CACHE", str(tmp_path))
    monkeypatch.setattr(labelling, "SHARD_WORDS", 60)
    (tmp_path / "text.txt").write_text("\n".join(toy.texts(30)), encoding="utf-8")
    return [tmp_path / "text.txt"]


def test_labelling_resumes_from_its_cache(tagger, text, tmp_path):
    first = labelling.label_texts(tagger, text)
    lost, *kept = tmp_path.glob("labelled/*/*/*.safetensors")
    shutil.rmtree(lost.parent)
    written = [path.stat().st_mtime_ns for path in kept]
    again = labelling.label_texts(tagger, text)
    assert [path.stat().st_mtime_ns for path in kept] == written != []
    assert len(again) == 30
    assert all(np.array_equal(a.soft_tags, b.soft_tags) for a, b in zip(first, again, strict=True))


def test_teachers_that_answer_alike_share_no_labels(tiny, tagger, text, tmp_path):
    (tmp_path / "cascade").mkdir()
    stages = {"architecture": "cascade", "stages": [str(tiny)] * 2, "gate": 1}
    replace(tagger.manifest, **stages).save(tmp_path / "cascade")
    for teacher in (tagger, eigenname.load(tmp_path / "cascade")):
        labelling.label_texts(teacher, text)
    assert len(list((tmp_path / "labelled").iterdir())) == 2


def test_calibrated_scores_say_how_often_an_entity_is_right():
    rng, manifest = random.Random(0), Manifest(levels=[["O", "B-PER"]])
    truths = [rng.uniform(0.2, 0.98) for _ in range(4000)]
    # This model is too sure of itself.
    raw = [truth**2 / (truth**2 + (1 - truth) ** 2) for truth in (*truths, 0.9)]
    predicted = [Document("a", [Entity("a", "PER", 0, 1, score)]) for score in raw[:-1]]
    gold = [
        d if rng.random() < t else Document("a", []) for d, t in zip(predicted, truths, strict=True)
    ]
    calibration = fit_calibration(gold, predicted, manifest)
    assert calibrated(Span(0, 1, "PER", score=raw[-1]), calibration).score == pytest.approx(
        0.9, abs=0.03
    )
