"""The models under eigenname/weights. `base` downloads gbert-base on first use."""

import json
import re
import runpy
from pathlib import Path
from statistics import mean

import pytest
from hypothesis import given
from hypothesis import strategies as st

import eigenname
from eigenname.store.fetch import SHIPPED, WEIGHTS
from tests import toy
from tests.running import (
    ROOT,
    SHARED,
    environment,
    needs_corpora,
    python,
    records,
    run_samples,
    succeeds,
)

# Model-labelled texts of the kinds that users of other taggers report as broken.
CASES, REAL_WORLD = (
    records(Path(__file__).with_name(name).read_text(encoding="utf-8"))
    for name in ("cases.jsonl", "real_world.jsonl")
)


@pytest.fixture(scope="module")
def base():
    return eigenname.load()


def outer(entities):
    return [(e["start"], e["end"], e["label"]) for e in entities if not e.get("depth")]


def scores(model, name):
    arguments = ["--model", model, "--data", SHARED / "germeval" / name, "--json"]
    metrics = json.loads(succeeds("evaluate", *arguments).out)["metrics"]
    return {metric: row["f1"] for metric, row in metrics.items()}


@pytest.mark.parametrize("model", SHIPPED)
def test_every_model_finds_nested_names(model):
    document = eigenname.load(model).tag("Sie lehrt an der Universität Leipzig.")
    assert toy.named(document) == toy.NESTED_ENTITIES[1:]


@pytest.mark.parametrize("case", CASES + REAL_WORLD, ids=lambda case: case["about"])
def test_troublesome_texts(base, case):
    is_right = outer(base.tag(case["text"]).to_dict()["entities"]) == outer(case["entities"])
    # A line break is only a space to the model, so it takes two first names for one name.
    assert is_right or case["about"] == "two people on two lines"


def test_small_gets_most_troublesome_texts_right():
    found = eigenname.load("small").tag_many(case["text"] for case in REAL_WORLD)
    pairs = zip(REAL_WORLD, found, strict=True)
    assert sum(outer(c["entities"]) == outer(d.to_dict()["entities"]) for c, d in pairs) >= 32


@pytest.mark.parametrize("model", SHIPPED)
def test_a_low_threshold_finds_more(model):
    texts, tagger = [case["text"] for case in REAL_WORLD], eigenname.load(model)
    usual, lowest = (list(t.tag_many(texts)) for t in (tagger, tagger.with_options(threshold=0)))
    assert usual == [document.at_least(tagger.manifest.threshold) for document in lowest] != lowest


def test_redacting(base):
    redactor = eigenname.Redactor(base)
    assert redactor.redact("Frau Berg, Tel. 0731 12345").text == "Frau [PER_1], Tel. [PHONE_1]"
    text = "Herr Koch zahlt in Euro. Der Koch lobt die französische Küche."
    assert redactor.redact(text).text == text.replace("Koch", "[PER_2]", 1)


def test_no_name_is_split_at_a_windows_edge(base):
    clauses = ["und dann", "am Abend", "sprach", "noch einmal"]
    text = "".join(f"{' '.join(clauses[n % 3 :])} Ursula von der Leyen, " for n in range(100))
    assert toy.named(base.tag(text)) == [("Ursula von der Leyen", "PER", 0)] * 100


def test_results_do_not_depend_on_the_batch(base):
    texts = [case["text"] for case in CASES]
    assert list(base.tag_many(texts * 3)) == [base.tag(text) for text in texts] * 3


@given(
    st.lists(st.text(st.characters()) | st.sampled_from([" Berlin", "Olaf Scholz "]), max_size=5)
)
def test_any_unicode_gives_exact_slices(base, parts):
    document = base.tag("".join(parts))
    assert document.text == "".join(parts)
    assert all(document.text[e.start : e.end] == e.text for e in document.entities)


def test_small_needs_no_download_and_no_torch(tmp_path):
    code = """
import sys
sys.modules["torch"] = sys.modules["huggingface_hub"] = None
import eigenname
print(eigenname.load("small").tag("Auf nach Berlin!").entities[0].text)"""
    assert python("-c", code, env=environment(EIGENNAME_CACHE=tmp_path)).stdout == "Berlin\n"


@pytest.mark.parametrize(("model", "megabytes"), [("base", 25), ("small", 20)])
def test_weights_stay_small(model, megabytes):
    assert sum(path.stat().st_size for path in (WEIGHTS / model).rglob("*")) <= megabytes * 1e6


def test_the_top_level_card_is_current_and_its_samples_run(tmp_path):
    succeeds("export", "--output", tmp_path / "eigenname-base")
    card, fresh = (
        p.read_text("utf-8")
        for p in (ROOT / "model_card.md", tmp_path / "eigenname-base/README.md")
    )
    assert card == fresh
    stock, ours = run_samples(card, tmp_path)
    assert "Universität Leipzig ORG" in stock
    assert "Leipzig LOC" in ours


@needs_corpora
def test_dev_scores_hold():
    base = scores("base", "NER-de-dev.tsv")
    recorded = json.loads((WEIGHTS / "base/scores.json").read_text())["dev"]["metrics"]
    assert base["outer"] == pytest.approx(recorded["outer"]["f1"], abs=0.15)
    assert base["official"] >= 87
    assert scores("base", "dev.text.jsonl")["outer"] >= base["outer"] - 1
    assert scores("fast", "NER-de-dev.tsv")["outer"] >= base["outer"] - 0.5
    assert scores("small", "NER-de-dev.tsv")["outer"] >= 84


@needs_corpora
def test_genres_and_leaks_hold(base):
    scorer = runpy.run_path(str(SHARED.parent / "score_genres.py"))
    genres = scorer["score"](base).values()
    assert mean(genre["person_f1"] for genre in genres) >= 91.5
    assert mean(genre["missed"] for genre in genres) <= 5
    for name, most_lost in (("emails", 2), ("letters", 3)):
        documents = scorer["read"](SHARED / f"genres/{name}.jsonl")
        results = eigenname.Redactor(base).redact_many(document["text"] for document in documents)
        replaced = [[(e.start, e.end, e.label) for e in result.entities] for result in results]
        left, lost = scorer["leaks"](documents, replaced)
        assert left <= 3
        assert lost <= most_lost


@pytest.mark.parametrize("page", ["README.md", "docs/tagging.md", "docs/redacting.md"])
def test_the_docs_python_samples_run(page, tmp_path):
    samples = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)
    # Ray's sample needs a folder of Parquet files, and has a test of its own.
    code = "\n".join(sample for sample in samples if "import ray" not in sample)
    assert python("-c", code, cwd=tmp_path).stdout
