"""Downloads GermEval 2014 and checks it."""

import logging
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from eigenname.core.errors import EigennameError
from eigenname.core.extras import require_extra
from eigenname.io.cache import cached_folder

log = logging.getLogger(__name__)


class RemoteFile(NamedTuple):
    sha256: str
    mirrors: Sequence[str]


_CHECKSUMS = {
    "train": "98682c21700e5bd7959ac361150679929e4af5d91e4dd7c379cc89133a810994",
    "dev": "2ffe8405acc6bb6111b62a88623aa1e1f2e6db16b77fc005c54163541807aa05",
    "test": "ec6e6adce5ed71cee119ae758e569ea4be54c6be5319b3b49dfcdcb05e51301b",
}
_ORGANISERS_FILES = {
    "train": "1Jjhbal535VVz2ap4v4r_rN1UEHTdLK5P",
    "dev": "1ZfRcQThdtAR5PPRjIDtrVP7BtXSCUBbm",
    "test": "1u9mb7kNJHWQCWyweMDRMuTFoOHOfeBTH",
}


def germeval_files() -> dict[str, RemoteFile]:
    """The revision of 2022-04-28."""
    from huggingface_hub import hf_hub_url

    # Only the files under original/ are the whole corpus.
    repo = "stefan-it/germeval14_no_wikipedia"
    return {
        f"NER-de-{split}.tsv": RemoteFile(
            checksum,
            (
                hf_hub_url(repo, f"original/NER-de-{split}.tsv", repo_type="dataset"),
                f"https://drive.google.com/uc?export=download&id={_ORGANISERS_FILES[split]}",
            ),
        )
        for split, checksum in _CHECKSUMS.items()
    }


def download_germeval() -> Path:
    return download("germeval-2022-04-28", germeval_files())


def download(name: str, files: Mapping[str, RemoteFile]) -> Path:
    """The cached folder of these files. It appears only when every checksum was right."""

    def fill(folder: Path) -> None:
        for file_name, remote in files.items():
            _fetch(remote, folder / file_name)

    return cached_folder(f"corpora/{name}", fill)


def _fetch(remote: RemoteFile, target: Path) -> None:
    require_extra("train", "Downloading a corpus", "pooch")
    import pooch

    pooch.get_logger().setLevel(logging.WARNING)
    failures = []
    for url in remote.mirrors:
        log.info("Downloading %s", url)
        try:
            pooch.retrieve(url, f"sha256:{remote.sha256}", target.name, target.parent)
        except OSError as error:
            failures.append(f"{url}: {type(error).__name__}")
        except ValueError:
            failures.append(f"{url}: wrong checksum")
        else:
            return
    raise EigennameError(
        f"Cannot download {target.name} ({'; '.join(failures)}). "
        "Get the files another way and pass their folder as --data."
    )
