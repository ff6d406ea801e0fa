import json
import shutil
import subprocess
import sys
from functools import partial
from types import SimpleNamespace

import pytest
import torch
from safetensors.torch import load_file

import eigenname
from eigenname import Document
from eigenname.architectures.common.tag_loss import TagTargets
from eigenname.architectures.settings import Settings
from eigenname.core.entity import Span
from eigenname.core.schemes import scheme_tags
from eigenname.store.manifest import Manifest
from eigenname.text.labelled import Sentence
from eigenname.training.batches import TrainingBatches
from eigenname.training.run import train
from tests import toy
from tests.hub_stand_in import Repo
from tests.running import ROOT, fails, free_port, python, succeeds, wait_until

ENCODER = toy.subword_encoder()
TAGS = scheme_tags(["LOC"])


def record(folder):
    return json.loads((folder / "training.json").read_text())


def dev_scores(folder):
    checks = [entry for entry in record(folder)["history"] if "loss" not in entry]
    return [(entry["eval_outer_f1"], entry["eval_official_f1"]) for entry in checks]


def test_a_run_leaves_its_settings_scores_and_curve(tiny):
    assert record(tiny)["settings"]["learning_rate"] == 4e-3
    scores = json.loads((tiny / "scores.json").read_text())
    assert scores["dev"]["metrics"]["official"]["f1"] >= round(max(dev_scores(tiny))[1], 2)
    assert (tiny / "learning_curve.png").read_bytes().startswith(b"\x89PNG")
    assert [path.name for path in tiny.parent.iterdir()] == ["tiny"]


def test_stops_early_and_keeps_the_best(quick, tmp_path):
    succeeds("train", *quick, "--epochs", 30, "--patience", 1, "--output", tmp_path / "m")
    scores = dev_scores(tmp_path / "m")
    assert len(scores) < 30
    assert record(tmp_path / "m")["best_step"] == 32 * (1 + scores.index(max(scores)))


def test_a_crf_asks_its_device_for_no_float64(quick, tmp_path, monkeypatch):
    """Apple's GPU has none. Here a parameter stands for a tensor that lies on it."""

    def double(tensor):
        assert not isinstance(tensor, torch.nn.Parameter)
        return tensor.to(torch.float64)

    monkeypatch.setattr(torch.Tensor, "double", double)
    monkeypatch.setattr(torch.Tensor, "cpu", torch.Tensor.detach)
    succeeds("train", *quick, "--crf", "--epochs", 1, "--output", tmp_path / "m")
    assert record(tmp_path / "m")["settings"]["crf"]


def test_a_killed_run_resumes_to_the_same_weights(quick, tiny, tmp_path):
    arguments = [*map(str, quick), "--output", str(tmp_path / "m")]
    process = subprocess.Popen([sys.executable, ROOT / "train.py", *arguments])
    wait_until(lambda: any(tmp_path.glob("m.unfinished/*/checkpoint-64")))
    process.kill()
    process.wait()
    assert not (tmp_path / "m").exists()
    assert "Resuming from" in succeeds("train", *arguments).err
    resumed, whole = (load_file(folder / "model.safetensors") for folder in (tmp_path / "m", tiny))
    torch.testing.assert_close(resumed, whole)


def test_watch_and_training_on_dev_too(quick, tmp_path):
    options = ["--with-dev", "--watch", "Ida wohnt in Graz.", "--patience", 1]
    messages = succeeds("train", *quick, *options, "--output", tmp_path).err
    assert messages.count("Ida wohnt in Graz. → ") == 5
    assert "Graz (LOC" in messages
    assert (record(tmp_path)["gold_sentences"], record(tmp_path)["best_step"]) == (440, 160)
    assert not (tmp_path / "scores.json").exists()


def test_a_trained_model_is_a_start_for_other_labels(quick, tiny, corpus, tmp_path):
    renamed = ["--label-map", "PER=person, LOC=place,LOCderiv=", "--base-model", tiny]
    succeeds("train", *quick, *renamed, "--output", tmp_path)
    assert eigenname.load(tmp_path).labels == ["ORG", "person", "place"]
    report = json.loads(succeeds("evaluate", "--model", tmp_path, "--data", corpus, "--json").out)
    assert report["labels"].keys() == {"ORG", "person", "place"}
    assert report["overall"]["f1"] > 95


def test_one_file_is_split_and_scored_on_its_unseen_part(corpus, tmp_path):
    options = ["--data", corpus / "train.tsv"]
    assert "for test" in succeeds("train", "--arch", "hmm", *options, "--output", tmp_path).err
    recorded = json.loads((tmp_path / "scores.json").read_text())["test"]
    report = json.loads(succeeds("evaluate", "--model", tmp_path, *options, "--json").out)
    assert (report["documents"], report["metrics"]) == (recorded["documents"], recorded["metrics"])
    assert report["documents"] < 100


def test_options_that_would_do_nothing_are_refused(corpus, tmp_path):
    train = ["train", "--arch", "hmm", "--data", corpus, "--output", tmp_path]
    assert "--epochs means nothing" in fails(*train, "--epochs", 2)
    assert "no label 'per'" in fails(*train, "--label-map", "per=person")
    assert "OLD=NEW" in fails(*train, "--label-map", "PER")
    assert "--dropout means nothing" in fails(*train, "--arch", "bert", "--dropout", 0.2)


def test_a_setting_that_is_not_read_is_refused_in_python_too(corpus, tmp_path):
    with pytest.raises(eigenname.EigennameError, match="--dropout means nothing"):
        train(tmp_path, data=corpus, settings=Settings(dropout=0.2))


def test_torchrun_trains_with_one_writer(quick, tmp_path):
    launcher = ["-m", "torch.distributed.run", "--nproc-per-node", 2, "--master-addr", "127.0.0.1"]
    options = [*quick, "--epochs", 8, "--output", tmp_path / "m"]
    result = python(*launcher, "--master-port", free_port(), "train.py", *options)
    assert result.stderr.count("Saved ") == 1
    assert max(dev_scores(tmp_path / "m"))[0] > 90


def test_nothing_is_overwritten_unasked(quick, tiny, tmp_path):
    model = shutil.copytree(tiny, tmp_path / "m")
    assert "--overwrite" in fails("train", *quick, "--output", model)
    assert "not a model folder" in fails("train", *quick, "--output", tmp_path, "--overwrite")
    assert "Cannot read" in fails("train", "--data", "nowhere", "--output", model, "--overwrite")
    assert record(model) == record(tiny)
    succeeds("train", *quick, "--output", model, "--overwrite", "--labels", "main", "--epochs", 1)
    assert Manifest.load(model).levels[0] == scheme_tags(["LOC", "ORG", "PER"])


@pytest.mark.parametrize("family", ["roberta", "distilbert"])
def test_other_encoders_train_and_tag(family, quick, tiny, tmp_path):
    from transformers import AutoConfig, AutoModel, AutoTokenizer

    tokenizer = AutoTokenizer.from_pretrained(tiny)
    sizes = {"hidden_size": 64, "num_hidden_layers": 1, "num_attention_heads": 2}
    config = AutoConfig.for_model(family, vocab_size=len(tokenizer), pad_token_id=0, **sizes)
    model = AutoModel.from_config(config)
    model.get_input_embeddings().weight.data *= 8
    for part in (model, tokenizer):
        part.save_pretrained(tmp_path / "encoder")
    succeeds("train", *quick, "--base-model", tmp_path / "encoder", "--output", tmp_path / "m")
    assert eigenname.load(tmp_path / "m").tag("Ida wohnt in Graz.").entities[-1].text == "Graz"


def batches(sentences, **changes):
    settings = Settings(**{"epochs": 1, "seed": 3} | changes)
    targets = partial(TagTargets, levels=[TAGS], settings=settings)
    manifest = Manifest(levels=[TAGS], window=20)
    trainable = SimpleNamespace(
        encoder=ENCODER, manifest=manifest, targets=targets, epochs=4, patience=3
    )
    return TrainingBatches(sentences, trainable, settings)


def test_a_small_corpus_gets_more_epochs_unless_they_are_given():
    sentences = [Sentence(*sentence) for sentence in toy.sentences(300)]
    chosen, given = (batches(sentences, epochs=epochs) for epochs in (None, 2))
    assert (len(chosen), len(given)) == (480, 64)
    assert (chosen.settings.patience, given.settings.patience) == (12, 3)


@pytest.mark.parametrize("weight", [0, 0.5])
def test_later_pieces_get_the_helper_target(weight):
    batch = batches([Sentence(["in", "Leipzig"], [Span(1, 2, "LOC")])], helper_weight=weight)[0]
    # [CLS] in Leip ##zig [SEP], for the tags O, B-LOC and I-LOC
    wanted = [[0, 0, 0], [1, 0, 0], [0, 1, 0], [0, 0, weight], [0, 0, 0]]
    assert batch["targets"][0, :5].tolist() == wanted


def test_a_long_sentence_is_learned_whole():
    batch = batches([Sentence(["in"] * 299 + ["Graz"], [Span(299, 300, "LOC")])])[0]
    assert batch["input_ids"].shape[1] <= 22
    assert batch["targets"].sum(dim=(0, 1)).tolist() == [299, 1, 0]


def test_going_on_keeps_the_heads_and_can_be_cut_to_an_adapter(hub, encoder, quick, tmp_path):
    files = {path.name: path.read_bytes() for path in encoder.iterdir()}
    hub.repos["model", "maker/encoder"] = Repo(files=files)
    first, adapter, second, cut = (tmp_path / name for name in "abcd")
    succeeds("train", *quick, "--base-model", "maker/encoder", "--output", first)
    succeeds("export", "--model", first, "--adapter", "--output", adapter)
    barely = ["--learning-rate", "1e-5", "--epochs", "0.2", "--low-rank"]
    succeeds("train", *quick, "--base-model", adapter, *barely, "--output", second)
    succeeds("export", "--model", second, "--adapter", "--output", cut)
    assert toy.named(eigenname.load(cut).tag(toy.NESTED)) == toy.NESTED_ENTITIES


def test_a_bilstm_goes_on_from_a_folder_of_version_1(corpus, tmp_path, monkeypatch):
    monkeypatch.setattr("eigenname.architectures.bilstm.network.HIDDEN", 16)
    start = ["--arch", "bilstm-crf", "--base-model", ROOT / "tests/store/version1/bilstm"]
    succeeds("train", *start, "--epochs", "0.1", "--data", corpus, "--output", tmp_path)
    assert toy.named(eigenname.load(tmp_path).tag(toy.NESTED)) == toy.NESTED_ENTITIES


def test_extra_and_unlabelled_text_are_trained_on(quick, tiny, lexicon, tmp_path):
    extra = Document.from_words(["Graz", "lobt", "Knie", "."], [Span(0, 1, "LOC")])
    (tmp_path / "extra.jsonl").write_text(json.dumps(extra.to_dict()))
    (tmp_path / "text.txt").write_text("\n".join(toy.texts(30, seed=7)), encoding="utf-8")
    more = ["--extra-data", tmp_path / "extra.jsonl", "--unlabelled", tmp_path / "text.txt"]
    styles = ["--lower-case", 0.2, "--capitals", 0.1, "--ocr-errors", 0.1, "--epochs", 1]
    succeeds("train", *quick, *more, *styles, "--teacher", tiny, "--output", tmp_path / "m")
    assert record(tmp_path / "m")["extra_sentences"] == 1
    assert record(tmp_path / "m")["teacher_labelled_words"] > 100
    other_labels = ["--label-map", "PER=person", "--teacher", tiny, "--output", tmp_path / "n"]
    assert "cannot give the corpus's label person" in fails("train", *quick, *more, *other_labels)


def test_an_edited_corpus_is_still_scored_only_on_its_unseen_part(tmp_path):
    rows = [
        Document.from_words([f"Ort{n}", "liegt", "hier"], [Span(0, 1, "LOC")]) for n in range(60)
    ]
    data = tmp_path / "own.jsonl"
    data.write_text("\n".join(json.dumps(row.to_dict()) for row in rows))
    messages = succeeds(
        "train", "--arch", "lexicon", "--data", data, "--output", tmp_path / "m"
    ).err
    assert "95% interval" in messages
    data.write_text("\n".join(json.dumps(row.to_dict()) for row in reversed(rows[1:])))
    scored = succeeds("evaluate", "--model", tmp_path / "m", "--data", data, "--json").out
    # A lexicon knows every name of its training part, and none of the others.
    assert json.loads(scored)["metrics"]["outer"]["recall"] == 0
    assert json.loads(scored)["documents"] in (5, 6)
