"""The package as others install it."""

import json
import re
import shutil
import subprocess
import tomllib

import pytest

from eigenname.hub.bundle import APP_REQUIREMENTS, TAGGING_REQUIREMENTS
from tests.running import ROOT, environment, python

TEXT = ["--text", "Auf nach Berlin!"]


def test_requirement_lists_agree():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    extras = (project["optional-dependencies"][name] for name in ("app", "parquet", "train"))
    ranges = set(project["dependencies"]).union(*extras)
    listed = set((ROOT / "requirements.txt").read_text().splitlines()[1:])
    assert listed == ranges
    assert set(TAGGING_REQUIREMENTS + APP_REQUIREMENTS) <= ranges


def test_requires_python_matches_python_version_file():
    version = (ROOT / ".python-version").read_text().strip()
    major, minor = version.split(".")
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    assert project["requires-python"] == f">={version},<{major}.{int(minor) + 1}"
    interpreters = re.findall(r"(python\S*) -m venv", (ROOT / "README.md").read_text("utf-8"))
    assert interpreters == [f"python{version}"] * 2


@pytest.fixture(scope="module")
def light(tmp_path_factory):
    """A new environment with the wheel, and no extra."""
    folder = tmp_path_factory.mktemp("light")
    python("-m", "build", "--wheel", "--outdir", folder)
    python("-m", "venv", folder / "venv")
    python("-m", "pip", "install", *folder.glob("*.whl"), executable=folder / "venv/bin/python")
    return folder / "venv"


def run(venv, *arguments, **settings):
    command = [venv / "bin/eigenname", *arguments]
    options = {"cwd": venv, "env": environment(**settings), "capture_output": True, "text": True}
    return subprocess.run(command, check=False, **options)


def names(result):
    assert result.returncode == 0, result.stderr
    return [entity["text"] for entity in json.loads(result.stdout)["entities"]]


def test_it_is_light(light):
    assert not list(light.glob("lib/*/site-packages/torch"))
    assert sum(path.lstat().st_size for path in light.rglob("*")) <= 400e6


def test_it_prepares_and_then_tags_and_redacts_offline(light, tmp_path):
    assert "base is ready" in run(light, "prepare", EIGENNAME_CACHE=tmp_path).stderr
    offline = {"EIGENNAME_CACHE": tmp_path, "HF_HUB_OFFLINE": 1, "HF_HOME": tmp_path / "empty"}
    for model in ("base", "fast", "small"):
        assert names(run(light, "tag", "--model", model, *TEXT, **offline)) == ["Berlin"]
    assert run(light, "redact", *TEXT, **offline).stdout == "Auf nach [LOC_1]!\n"


@pytest.mark.parametrize(
    ("command", "extra"),
    [
        ("train", "train"),
        ("distil --unlabelled a.parquet", "train"),
        ("evaluate --data germeval", "train"),
        ("export --output out", "train"),
        ("serve", "app"),
        ("tag a.parquet", "parquet"),
        ("tag --ray pyvenv.cfg --output out", "ray"),
    ],
)
def test_a_command_that_lacks_its_extra_says_which(light, command, extra):
    (light / "a.parquet").touch()
    [line] = run(light, *command.split()).stderr.splitlines()
    assert line.endswith(f"pip install '.[{extra}]'")


def test_it_installs_from_git(light, tmp_path):
    if not ((ROOT / ".git").exists() and shutil.which("git")):
        pytest.skip("needs git and a git checkout")
    python("-m", "pip", "install", "--no-deps", "--target", tmp_path, f"git+{ROOT.as_uri()}")
    assert (tmp_path / "eigenname/weights/base").is_dir()
    assert names(run(light, "tag", "--model", "small", *TEXT, PYTHONPATH=tmp_path)) == ["Berlin"]
