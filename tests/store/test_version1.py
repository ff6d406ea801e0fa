"""Folders that release 0.1.0 wrote open in this one.

`version1/` holds toy models and their answers, both from that release. Its BiLSTM is narrower
than usual, and its transformer answered in float32.
"""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

import eigenname
from tests import toy
from tests.running import ROOT, fails, python, succeeds

FOLDERS = Path(__file__).with_name("version1")
ANSWERS = json.loads((FOLDERS / "answers.json").read_text(encoding="utf-8"))


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("name", ANSWERS)
def test_it_tags_as_before_and_exports_as_version_2(name, tmp_path):
    before = contents(FOLDERS / name)
    succeeds("export", "--model", FOLDERS / name, "--output", tmp_path)
    for folder in (FOLDERS / name, tmp_path):
        tagger = eigenname.load(folder)
        for answer in ANSWERS[name]:
            wanted = [
                e | {"score": pytest.approx(e["score"], abs=0.02)} for e in answer["entities"]
            ]
            assert tagger.tag(answer["text"]).to_dict()["entities"] == wanted
    assert contents(FOLDERS / name) == before
    assert json.loads((tmp_path / "eigenname.json").read_text())["format_version"] == 2
    assert not (tmp_path / "openvino").exists()


def test_the_migration_needs_neither_openvino_nor_torch():
    code = f"""
import sys
sys.modules["openvino"] = sys.modules["torch"] = None
import eigenname
for name in ("bilstm", "bert"):
    print(len(eigenname.load({str(FOLDERS)!r} + "/" + name).tag({toy.NESTED!r}).entities))"""
    assert python("-c", code).stdout.split() == ["3", "3"]


def test_a_truncated_bilstm_is_reported(tmp_path):
    weights = shutil.copytree(FOLDERS / "bilstm", tmp_path / "m") / "openvino/network.bin"
    weights.write_bytes(weights.read_bytes()[:-500])
    assert "network.bin is damaged" in fails("tag", "--model", tmp_path / "m", "--text", "a")


def test_the_released_small_model_opens(tmp_path):
    command = ["git", "archive", "--output", tmp_path / "a.zip", "7fa4dfa:eigenname/weights/small"]
    if not shutil.which("git") or subprocess.run(command, cwd=ROOT, check=False).returncode:
        pytest.skip("needs git and the project's history")
    shutil.unpack_archive(tmp_path / "a.zip", tmp_path / "small")
    document = eigenname.load(tmp_path / "small").tag("Sie lehrt an der Universität Leipzig.")
    assert toy.named(document) == toy.NESTED_ENTITIES[1:]
