"""Finding, preparing and caching models."""

import itertools
import json
import shutil
import subprocess
import sys

import pytest
import torch

import eigenname
from tests import toy
from tests.hub_stand_in import Repo
from tests.running import environment, fails, succeeds, wait_until


def files_of(folder):
    return {p.name: p.read_bytes() for p in folder.iterdir() if p.is_file()}


def test_the_cache_survives_a_kill_and_two_first_runs(tiny, tmp_path):
    def start():
        command = [sys.executable, "-m", "eigenname", "tag", "--model", tiny, "--text", toy.NESTED]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        return subprocess.Popen(command, env=environment(EIGENNAME_CACHE=tmp_path), **pipes)

    with start() as killed:
        wait_until(lambda: any(tmp_path.glob("models/.*/new")))
        killed.kill()
    results = [process.communicate() for process in (start(), start())]
    assert [len(json.loads(out)["entities"]) for out, _ in results] == [3, 3]
    assert sum(b"Preparing" in err for _, err in results) == 1
    assert len([path for path in (tmp_path / "models").iterdir() if path.is_dir()]) == 1


def test_an_adapter_rebuilds_the_model_and_then_works_offline(hub, encoder, quick, tmp_path):
    hub.repos["model", "maker/encoder"] = Repo(files=files_of(encoder))
    succeeds("train", *quick, "--base-model", "maker/encoder", "--output", tmp_path / "whole")
    succeeds("export", "--model", tmp_path / "whole", "--adapter", "--output", tmp_path / "adapter")
    words = toy.NESTED.split()
    whole, merged = (
        eigenname.load(tmp_path / name, precision="float32").model.score(words, [len(words)])
        for name in ("whole", "adapter")
    )
    assert merged == pytest.approx(whole, abs=0.05)
    eigenname.load(tmp_path / "adapter")
    hub.failures["/"] = 500
    shutil.rmtree(tmp_path / "hf")
    assert toy.named(eigenname.load(tmp_path / "adapter").tag(toy.NESTED)) == toy.NESTED_ENTITIES


def test_other_peoples_models_load_by_id(hub, tiny):
    stock = ("config.json", "model.safetensors", "tokenizer.json", "tokenizer_config.json")
    hub.repos["model", "else/ner"] = Repo(files={name: files_of(tiny)[name] for name in stock})
    assert toy.named(eigenname.load("else/ner").tag(toy.NESTED)) == toy.NESTED_ENTITIES[:2]


def test_a_later_format_is_refused_by_name(tiny, tmp_path):
    (tmp_path / "eigenname.json").write_text('{"format_version": 99}')
    assert "Upgrade eigenname" in fails("tag", "--model", tmp_path, "--text", "a")


def test_bad_models_give_one_message(hub, encoder, tmp_path):
    def message(model):
        return fails("tag", "--model", model, "--text", "a")

    assert "Unknown model 'large'" in message("large")
    assert "Unknown model './nowhere'" in message("./nowhere")
    assert "Unknown model 'no/such'" in message("no/such")
    assert "is not a model" in message(tmp_path)
    assert "not an entity tagger" in message(encoder)
    hub.shutdown()
    hub.server_close()
    assert "--model small" in message("any/model")


@pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a CUDA GPU")
@pytest.mark.parametrize("fixture_name", ["tiny", "pointer"])
def test_cuda_matches_cpu(fixture_name, request):
    model_directory = request.getfixturevalue(fixture_name)
    assert '"device": "cuda"' in (model_directory / "training.json").read_text()
    texts = [toy.NESTED, toy.GAPPED, *toy.texts(200, seed=7)]
    cuda, cpu = (
        list(eigenname.load(model_directory, device=device, precision="float32").tag_many(texts))
        for device in ("cuda", "cpu")
    )
    assert toy.named(cuda[0]) == toy.NESTED_ENTITIES
    assert list(map(toy.named, cuda)) == list(map(toy.named, cpu))
    cuda_scores, cpu_scores = ([e.score for d in run for e in d.entities] for run in (cuda, cpu))
    assert cuda_scores == pytest.approx(cpu_scores, abs=0.002)


@pytest.mark.skipif(torch.cuda.is_available(), reason="needs a machine with no GPU")
def test_cuda_without_a_gpu_says_so(tiny):
    assert "no CUDA GPU" in fails("tag", "--model", tiny, "--device", "cuda", "--text", "a")


def test_tag_many_is_lazy(tagger):
    for text in (toy.NESTED, ""):
        assert next(tagger.tag_many(itertools.repeat(text))).text == text


def test_strings_are_not_mistaken_for_lists(tagger):
    with pytest.raises(TypeError, match="call tag"):
        tagger.tag_many("Ida")
    with pytest.raises(TypeError, match="lists of words"):
        tagger.tag_words(["Ida", "wohnt"])
