import os
import tempfile
from functools import cache
from pathlib import Path

import pytest
from hypothesis import settings

import eigenname
from tests import toy
from tests.hub_stand_in import WRITE_TOKEN, Hub
from tests.running import succeeds

settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=150, database=None
)
settings.load_profile("seeded")

# The stand-in speaks Git LFS, not Xet.
os.environ["HF_HUB_DISABLE_XET"] = "1"


@pytest.fixture(scope="session", autouse=True)
def _own_cache():
    """A run prepares its models afresh, unless EIGENNAME_CACHE says where to keep them."""
    with tempfile.TemporaryDirectory() as folder:
        os.environ.setdefault("EIGENNAME_CACHE", folder)
        yield


@pytest.fixture(scope="session")
def corpus(tmp_path_factory):
    return toy.write_corpus(tmp_path_factory.mktemp("corpus"))


@pytest.fixture(scope="session")
def encoder(tmp_path_factory):
    return toy.write_encoder(tmp_path_factory.mktemp("encoder"))


@pytest.fixture(scope="session")
def quick(corpus, encoder):
    """The options that train a tiny transformer on the toy corpus."""
    return ["--data", corpus, "--base-model", encoder, "--learning-rate", "4e-3", "--epochs", "5"]


@pytest.fixture(scope="session")
def tiny(tmp_path_factory, quick) -> Path:
    folder = tmp_path_factory.mktemp("models") / "tiny"
    succeeds("train", *quick, "--output", folder)
    return folder


@pytest.fixture(scope="session")
def tagger(tiny):
    return eigenname.load(tiny)


@pytest.fixture
def tag(tiny):
    return lambda *arguments: succeeds("tag", "--model", tiny, *arguments).out


@pytest.fixture(scope="session")
def lexicon(tmp_path_factory, corpus):
    """The quickest model to train and to load."""
    folder = tmp_path_factory.mktemp("lexicon")
    succeeds("train", "--arch", "lexicon", "--data", corpus, "--output", folder)
    return folder


@pytest.fixture(scope="session")
def train_pointer(tmp_path_factory):
    """Gives the tiny pointer model of a representation, and its corpus."""
    bart = toy.write_bart(tmp_path_factory.mktemp("bart"))
    data = toy.write_corpus_with_gaps(tmp_path_factory.mktemp("gaps"))
    options = ["--base-model", bart, "--learning-rate", "3e-3", "--epochs", "24", "--patience", 6]

    @cache
    def train(representation):
        folder = tmp_path_factory.mktemp(representation)
        arch = ["--arch", "pointer", "--representation", representation]
        succeeds("train", *arch, *options, "--data", data, "--output", folder)
        return folder, data

    return train


@pytest.fixture(scope="session")
def pointer(train_pointer):
    return train_pointer("word")[0]


@pytest.fixture(scope="session")
def exported(tmp_path_factory, tiny):
    folder = tmp_path_factory.mktemp("exports") / "tiny-repo"
    succeeds("export", "--model", tiny, "--output", folder)
    return folder


@pytest.fixture
def hub(monkeypatch, tmp_path):
    """A Hub on loopback, for this process and for those that it starts."""
    from huggingface_hub import constants

    server = Hub()
    monkeypatch.setenv("HF_ENDPOINT", server.url)
    monkeypatch.setenv("HF_HOME", str(tmp_path / "hf"))
    monkeypatch.setenv("HF_TOKEN", WRITE_TOKEN)
    template = constants.HUGGINGFACE_CO_URL_TEMPLATE.replace(constants.ENDPOINT, server.url)
    monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
    monkeypatch.setattr(constants, "ENDPOINT", server.url)
    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "hf" / "hub"))
    monkeypatch.setattr(constants, "HF_TOKEN_PATH", str(tmp_path / "hf" / "token"))
    monkeypatch.setattr("huggingface_hub.hf_api.api.endpoint", server.url)
    yield server
    server.shutdown()
    server.server_close()
