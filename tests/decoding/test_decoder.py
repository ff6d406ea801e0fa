"""Tag schemes, Viterbi and the CRF, against brute force."""

from itertools import pairwise, product

import numpy as np
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

from eigenname.architectures.common.crf import Crf
from eigenname.core.entity import Span
from eigenname.core.schemes import is_stray, scheme_tags, spans_to_tags, tags_to_spans
from eigenname.decoding.decoder import Decoder

SCHEMES = st.sampled_from(["iob2", "bioes"])
LENGTHS = st.lists(st.integers(1, 4), min_size=1, max_size=3)
SEEDS = st.integers(0, 2**16)


@pytest.mark.parametrize(
    "tags",
    [
        "B-A I-A O B-B B-A",
        "I-A I-A O I-B I-A",
        "A A O B A",
        "B-A E-A O S-B S-A",
        "B-A L-A O U-B U-A",
    ],
    ids=["IOB2", "IOB1", "IO", "BIOES", "BILOU"],
)
def test_every_scheme_is_read(tags):
    assert tags_to_spans(tags.split()) == [Span(0, 2, "A"), Span(3, 4, "B"), Span(4, 5, "A")]


@given(st.lists(st.sampled_from(scheme_tags(["A", "x-y"], "bioes"))), SCHEMES)
def test_repair_gives_a_valid_sequence_with_the_same_spans(tags, scheme):
    spans = tags_to_spans(tags)
    repaired = spans_to_tags(spans, len(tags), scheme=scheme)
    assert not any(map(is_stray, ["O", *repaired], repaired))
    assert tags_to_spans(repaired) == spans


def path_score(logits, transitions, path):
    moves = sum(transitions[a, b] for a, b in pairwise([0, *path, 0]))
    return moves + sum(logits[word, tag] for word, tag in enumerate(path))


@settings(max_examples=40)
@given(LENGTHS, SCHEMES, st.booleans(), SEEDS)
def test_decoder_finds_the_best_valid_sequence(lengths, scheme, with_crf, seed):
    tags, rng = scheme_tags("AB", scheme), np.random.default_rng(seed)
    logits = rng.normal(size=(sum(lengths), len(tags))).astype(np.float32)
    transitions = rng.normal(size=(len(tags), len(tags))) * with_crf

    def is_valid(path):
        named = [tags[tag] for tag in path]
        return spans_to_tags(tags_to_spans(named), len(path), scheme=scheme) == named

    wanted = []
    for rows in np.split(logits, np.cumsum(lengths)[:-1]):
        valid = filter(is_valid, product(range(len(tags)), repeat=len(rows)))
        wanted += [tags[tag] for tag in max(valid, key=lambda p: path_score(rows, transitions, p))]
    spans = Decoder([tags], transitions.tolist() if with_crf else None).decode(logits, lengths)
    assert spans_to_tags(spans, sum(lengths), scheme=scheme) == wanted


@settings(max_examples=25)
@given(SEEDS)
def test_crf_likelihood_equals_enumeration(seed):
    torch.manual_seed(seed)
    crf = Crf(scheme_tags("A"))
    crf.transitions.data += torch.randn(3, 3)
    logits, gold = 3 * torch.randn(3, 5, 3), torch.randint(3, (3, 5))
    is_word = torch.rand(3, 5) < 0.6
    is_word[:, 1] = True
    found = crf.negative_log_likelihood(logits, gold, is_word)
    for row, words in enumerate(is_word):
        rows, transitions = logits[row, words].numpy(), crf.transitions.detach().numpy()
        every = [path_score(rows, transitions, p) for p in product(range(3), repeat=len(rows))]
        wanted = np.logaddexp.reduce(every) - path_score(
            rows, transitions, gold[row, words].tolist()
        )
        assert found[row].item() == pytest.approx(wanted, abs=1e-3)


def test_a_model_that_knows_only_inside_tags_still_finds_entities():
    logits = np.eye(2, dtype=np.float32)[[1, 1, 0, 1]]
    spans = Decoder([["O", "I-PER"]]).decode(logits, [4])
    assert [span[:3] for span in spans] == [(0, 2, "PER"), (3, 4, "PER")]


TAGS = scheme_tags(["OTH", "PER"])


def decoded(rows, lengths, **options):
    """Each row is the probabilities of O, B-OTH, I-OTH, B-PER and I-PER."""
    logits = np.log(np.array(rows, np.float32) + 1e-6)
    return [(*s[:3], s.score) for s in Decoder([TAGS], **options).decode(logits, lengths)]


def test_names_that_lost_narrowly_come_out_with_their_low_scores():
    rows = [[0.7, 0, 0, 0.3, 0], [0.9, 0, 0, 0, 0.1], [0.8, 0, 0, 0, 0.2], [0.99, 0, 0, 0.01, 0]]
    assert decoded(rows, [2, 2]) == []
    assert decoded(rows, [2, 2], near_misses_from=0) == [(0, 2, "PER", 0.2), (2, 3, "PER", 0.2)]


def test_a_second_choice_is_found_under_another_label():
    rows = [[0, 0.7, 0, 0.3, 0], [0, 0.99, 0, 0.01, 0]]
    found = decoded(rows, [2], near_misses_from=0, second_choices=["PER"])
    assert [span for span in found if span[2] == "PER"] == [(0, 1, "PER", 0.3)]
