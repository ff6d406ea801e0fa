"""Export and publishing, with the real client against a stand-in for the Hub."""

import json
import shutil

import pytest
from huggingface_hub import InferenceClient, ModelCard

import eigenname
from tests import toy
from tests.hub_stand_in import READ_TOKEN, WRITE_TOKEN, Repo
from tests.running import ROOT, app_server, fails, python, run_samples, succeeds

REPO, SPACE = "tester/ner", "tester/demo"


def write_out(repo, folder):
    for name, content in repo.files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def test_the_whole_round(hub, quick, tmp_path):
    succeeds("train", *quick, "--output", tmp_path / "m", "--push-to-hub", REPO)
    succeeds("publish", "--model", REPO, "--space", SPACE)
    model, space = hub.repos["model", REPO], hub.repos["space", SPACE]
    assert (model.private, model.commits, space.private) == (True, 1, True)
    assert space.settings["hardware"] == "zero-a10g"
    assert ModelCard(space.files["README.md"].decode()).data.models == [REPO]

    assert toy.named(eigenname.load(REPO).tag(toy.NESTED)) == toy.NESTED_ENTITIES
    stock = f"""
import sys
from transformers import logging, pipeline
logging.disable_progress_bar()
found = pipeline("ner", model={REPO!r}, aggregation_strategy="simple")({toy.NESTED!r})
print([entity["word"] for entity in found], "eigenname" in sys.modules)"""
    result = python("-c", stock, cwd=tmp_path)
    assert result.stdout == "['Ida', 'Universität Leipzig'] False\n"
    assert result.stderr == ""

    write_out(space, tmp_path / "space")
    with app_server(tmp_path / "space", tmp_path / "space.log") as url:
        found = InferenceClient(model=f"{url}/inference").token_classification(toy.NESTED)
    assert [entity.word for entity in found] == ["Ida", "Universität Leipzig"]


def test_card_has_the_runs_results_and_working_samples(exported):
    card = ModelCard.load(exported / "README.md")
    scores = json.loads((exported / "scores.json").read_text())["dev"]
    results = {result.metric_type: result.metric_value for result in card.data.eval_results}
    assert results["f1"] == scores["metrics"]["outer"]["f1"]
    assert (card.data.pipeline_tag, card.data.license) == ("token-classification", "unknown")
    assert all(f"| `{label}` |" in card.text for label in scores["labels"])
    assert "GermEval" not in card.text.replace("GermEval's official", "")
    assert card.data.widget[0].keys() == {"text"}
    assert all("ORG" in output for output in run_samples(card.text, exported.parent))


def test_handler_runs_with_only_its_requirements(exported, tmp_path):
    python("-m", "venv", "--without-pip", tmp_path / "venv")
    clean = str(tmp_path / "venv/bin/python")
    python(
        "-m",
        "pip",
        "--python",
        clean,
        "install",
        "--no-compile",
        "-r",
        exported / "requirements.txt",
    )
    text = toy.FILLER * 200 + toy.NESTED
    code = f"""
import importlib.util, json
spec = importlib.util.spec_from_file_location("handler", {str(exported / "handler.py")!r})
spec.loader.exec_module(module := importlib.util.module_from_spec(spec))
print(json.dumps(module.EndpointHandler({str(exported)!r})({{"inputs": {text!r}}})))"""
    first, second = json.loads(python("-B", "-c", code, cwd=tmp_path, executable=clean).stdout)
    assert first.keys() == {"entity_group", "score", "word", "start", "end"}
    assert text[second["start"] : second["end"]] == second["word"] == "Universität Leipzig"


def test_nothing_private_is_uploaded(hub, tiny, tmp_path):
    folder = shutil.copytree(tiny, tmp_path / "m")
    for name in ("train.tsv", "training_args.bin", "notes.json", ".env"):
        (folder / name).write_text(WRITE_TOKEN)
    arguments = ["publish", "--model", folder, "--repo", REPO, "--space", SPACE]
    listed = succeeds(*arguments, "--dry-run").out.split()
    assert hub.repos == {}
    succeeds(*arguments)
    model, space = (hub.repos[key].files for key in (("model", REPO), ("space", SPACE)))
    assert {*listed} == {f"{REPO}/{n}" for n in model} | {f"spaces/{SPACE}/{n}" for n in space}
    for secret in (WRITE_TOKEN, str(tmp_path.parent), str(ROOT), "wohnt in Bad Ems"):
        assert not [name for name, content in (model | space).items() if secret.encode() in content]


def test_going_public_takes_the_flag(hub, tiny):
    hub.repos["model", REPO] = Repo(files={"notes.md": b"mine", "app.py": b"stale"})
    assert "--public" in fails("publish", "--model", tiny, "--repo", REPO)
    succeeds("publish", "--model", tiny, "--repo", REPO, "--public")
    assert {"notes.md", "app.py"} & hub.repos["model", REPO].files.keys() == {"notes.md"}


def test_a_private_repo_is_never_made_public(hub, tiny):
    hub.repos["model", REPO] = Repo(private=True)
    assert "Change visibility" in fails("publish", "--model", tiny, "--repo", REPO, "--public")
    assert (hub.repos["model", REPO].private, hub.repos["model", REPO].commits) == (True, 0)


def test_the_hubs_reason_for_refusing_a_card_is_shown(hub, tiny):
    hub.card_errors = ['"license" must be one of the known ones']
    assert "must be one of the known" in fails("publish", "--model", tiny, "--repo", REPO)


def test_loading_from_the_hub_downloads_only_the_int8_weights(hub, tiny, tmp_path):
    succeeds("publish", "--model", tiny, "--repo", REPO)
    assert toy.named(eigenname.load(REPO).tag(toy.NESTED)) == toy.NESTED_ENTITIES
    assert [path.name for path in tmp_path.rglob("*.safetensors")] == ["weights.safetensors"]


def test_a_space_starts_for_someone_elses_model(hub, tiny, tmp_path):
    stock = ("config.json", "model.safetensors", "tokenizer.json", "tokenizer_config.json")
    hub.repos["model", "else/ner"] = Repo(files={n: (tiny / n).read_bytes() for n in stock})
    succeeds("publish", "--model", "else/ner", "--space", SPACE)
    write_out(hub.repos["space", SPACE], tmp_path / "space")
    # The Space installs neither of these.
    for missing in ("torch", "transformers"):
        (tmp_path / f"space/{missing}.py").write_text("raise ImportError")
    with app_server(tmp_path / "space", tmp_path / "log", EIGENNAME_CACHE=tmp_path) as url:
        found = InferenceClient(model=f"{url}/inference").token_classification(toy.NESTED)
    assert [entity.word for entity in found] == ["Ida", "Universität Leipzig"]


def test_an_endpoint_keeps_its_own_torch_and_transformers(pointer, tmp_path):
    succeeds("export", "--model", pointer, "--output", tmp_path)
    assert {"torch", "transformers"} <= set((tmp_path / "requirements.txt").read_text().split())


def test_scores_on_another_corpus_are_not_called_germeval(corpus, tmp_path):
    folder = shutil.copytree(ROOT / "eigenname/weights/small", tmp_path / "m")
    before = json.loads((folder / "scores.json").read_text())
    succeeds("evaluate", "--model", folder, "--data", corpus, "--split", "test", "--record")
    assert json.loads((folder / "scores.json").read_text()).items() > before.items()
    succeeds("export", "--model", folder, "--output", tmp_path / "repo")
    results = ModelCard.load(tmp_path / "repo/README.md").data.eval_results
    names = [result.dataset_name for result in results if result.metric_type == "f1"]
    assert sorted(names) == ["GermEval 2014"] * len(before) + ["Own corpus"]


@pytest.mark.parametrize(
    ("token", "repo", "advice"),
    [
        ("", REPO, "no Hub token"),
        ("hf_wrong", REPO, "does not accept the token"),
        (READ_TOKEN, REPO, "write token"),
        (WRITE_TOKEN, "other/ner", "namespace"),
        (WRITE_TOKEN, "ner", "not a Hub id"),
    ],
)
def test_access_is_checked_before_training(hub, quick, tmp_path, monkeypatch, token, repo, advice):
    monkeypatch.setenv("HF_TOKEN", token)
    assert advice in fails("train", *quick, "--output", tmp_path / "m", "--push-to-hub", repo)
    assert not any(tmp_path.glob("m*"))


@pytest.mark.parametrize(
    ("step", "status", "advice"),
    [
        ("create", 401, "hf auth login"),
        ("create", 402, "paid plan"),
        ("commit", 403, "write token"),
        ("commit", 503, "again later"),
    ],
)
def test_a_failed_upload_says_what_to_do_and_can_be_repeated(hub, tiny, step, status, advice):
    hub.failures[step] = status
    assert advice in fails("publish", "--model", tiny, "--repo", REPO)
    hub.failures.clear()
    succeeds("publish", "--model", tiny, "--repo", REPO)
    assert "model.safetensors" in hub.repos["model", REPO].files
