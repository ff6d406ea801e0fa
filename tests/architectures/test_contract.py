"""The contract that every architecture keeps."""

import json
import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st

import eigenname
from eigenname.store.manifest import Manifest
from tests import toy
from tests.running import fails, python, succeeds

BILSTM = ["--arch", "bilstm-crf", "--epochs", "10", "--patience", "10"]


@pytest.fixture(
    scope="module",
    params=[
        *("bert", "bert-crf-bioes", "bilstm", "bilstm-vectors", "student", "cascade"),
        *("pointer", "hmm", "lexicon", "majority"),
    ],
)
def folder(request, tmp_path_factory, tiny, quick, corpus, encoder):
    scratch = tmp_path_factory.mktemp(request.param)
    output = scratch / "model"
    train = ["train", "--data", corpus, "--output", output]
    match request.param:
        case "bert":
            return tiny
        case "pointer":
            return request.getfixturevalue("pointer")
        case "hmm" | "lexicon" | "majority":
            succeeds(*train, "--arch", request.param)
        case "bert-crf-bioes":
            succeeds(*train, *quick, "--crf", "--scheme", "bioes", "--epochs", "8")
        case "bilstm":
            succeeds(*train, *BILSTM, "--base-model", "learned")
        case "bilstm-vectors":
            rows = (
                f"{word} " + " ".join(f"{(n * 7 + i) % 5 - 2}" for i in range(32))
                for n, word in enumerate(["Bremen", "Graz", "Oslo"])
            )
            (scratch / "words.vec").write_text("\n".join(["3 32", *rows]))
            succeeds(*train, *BILSTM, "--base-model", scratch / "words.vec", "--scheme", "bioes")
        case "student":
            (scratch / "text.txt").write_text("\n".join(toy.texts(300, seed=5)), encoding="utf-8")
            teaching = ["--teacher", tiny, "--unlabelled", scratch / "text.txt", "--epochs", "2"]
            succeeds("distil", *train[1:], *teaching, "--base-model", encoder)
        case "cascade":
            output.mkdir()
            succeeds(*train[:3], *BILSTM, "--base-model", "learned", "--output", scratch / "first")
            stages, levels = [str(scratch / "first"), str(tiny)], Manifest.load(tiny).levels
            Manifest(architecture="cascade", levels=levels, stages=stages, gate=0.001).save(output)
    return output


@pytest.fixture(scope="module")
def ner(folder, tmp_path_factory):
    """A model folder must work wherever it is copied to."""
    return eigenname.load(shutil.copytree(folder, tmp_path_factory.mktemp("copy") / "model"))


@pytest.fixture(scope="module")
def learned(ner):
    """What is expected of a model, given what is right. `majority` learns only to say `O`."""
    return lambda right: [] if ner.manifest.architecture == "majority" else right


def test_learns_both_levels(ner, learned, folder, corpus):
    assert toy.named(ner.tag(toy.NESTED)) == learned(toy.NESTED_ENTITIES)
    report = json.loads(succeeds("evaluate", "--model", folder, "--data", corpus, "--json").out)
    assert (report["metrics"]["official"]["f1"] > 95) == bool(learned(True))


def test_folder_carries_a_format_version(folder):
    assert json.loads((folder / "eigenname.json").read_text())["format_version"] == 2


def test_empty_input_gives_empty_documents(ner):
    assert list(ner.tag_many([])) == []
    assert [d.entities for d in ner.tag_many(["", " \n", "\u200b"])] == [[], [], []]
    assert [d.text for d in ner.tag_words([[], ["", "\xad"]])] == ["", " \xad"]


def test_words_are_joined_by_one_space(ner, learned):
    [document] = ner.tag_words([["Nora", "wohnt", "in", "Bad", "Ems", "."]])
    assert document.text == "Nora wohnt in Bad Ems ."
    assert [e.fragments for e in document.entities] == learned([((0, 4),), ((14, 21),)])


def test_long_text_is_read_to_its_end(ner, learned):
    assert toy.named(ner.tag(toy.FILLER * 1500 + toy.NESTED)) == learned(toy.NESTED_ENTITIES)


def test_result_does_not_depend_on_the_batch(ner):
    texts = toy.texts(60, seed=9)
    together = list(ner.tag_many(texts * 30))[-60:]
    alone = [ner.tag(text) for text in texts]
    if ner.manifest.architecture != "pointer":
        assert together == alone
    # Its padding differs between batches, which may move the last digit of a score.
    for first, second in zip(together, alone, strict=True):
        assert [e.to_dict() for e in first.entities] == [
            e.to_dict() | {"score": pytest.approx(e.score, abs=2e-4)} for e in second.entities
        ]


@given(st.lists(st.text(st.characters()) | st.sampled_from(toy.texts(5))).map("".join))
def test_any_text_gives_exact_and_well_nested_slices(ner, text):
    document = ner.tag(text)
    assert document.text == text
    outer_end = inner_end = 0
    for entity in document.entities:
        assert text[entity.start : entity.end] == entity.text != ""
        assert 0 <= entity.score <= 1
        if ner.manifest.architecture == "pointer":
            assert all(start < end for start, end in entity.fragments + entity.gaps)
        elif entity.depth == 0:
            assert entity.start >= outer_end
            inner_end, outer_end = entity.start, entity.end
        else:
            assert inner_end <= entity.start < entity.end <= outer_end
            inner_end = entity.end


def test_an_export_tags_the_same(ner, folder, tmp_path):
    if ner.manifest.stages:
        assert "Export those instead" in fails("export", "--model", folder, "--output", tmp_path)
        return
    uploaded = succeeds("publish", "--model", folder, "--repo", "a/b", "--dry-run").out.split()
    succeeds("export", "--model", folder, "--output", tmp_path)
    files = (path.relative_to(tmp_path) for path in tmp_path.rglob("*") if path.is_file())
    assert {f"a/b/{name}" for name in files} == set(uploaded)
    assert eigenname.load(tmp_path).tag(toy.NESTED) == ner.tag(toy.NESTED)


def test_tagging_imports_only_what_it_needs(ner, folder):
    code = f"""
import sys, eigenname
eigenname.load({str(folder)!r}).tag({toy.NESTED!r})
print(*sorted({{"torch", "transformers", "gradio", "datasets", "pyarrow"}} & set(sys.modules)))"""
    needed = ["torch", "transformers"] if ner.manifest.architecture == "pointer" else []
    assert python("-c", code).stdout.split() == needed
