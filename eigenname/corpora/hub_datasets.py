"""Downloads a data set from the Hugging Face Hub. Its scripts are never run."""

from pathlib import Path
from typing import Any

from eigenname.core.errors import EigennameError
from eigenname.core.extras import require_extra
from eigenname.io.cache import cached_folder, fingerprint
from eigenname.io.files import read_json

PREFIX = "hf:"
# Where the Hub keeps its own Parquet copy of a data set that came as a script.
_CONVERTED = "refs/convert/parquet"
# Where data sets with bare tag numbers list the tags.
_LABEL_FILES = ("dataset/label.json", "label.json")


def download_dataset(name: str) -> Path:
    """`name` is `user/repo[:config][@revision]`. The result has a folder for each split."""
    require_extra("train", f"{PREFIX}{name}", "datasets")
    address, _, revision = name.partition("@")
    repo, _, config = address.partition(":")

    def fill(folder: Path) -> None:
        try:
            splits = _load(repo, config or None, revision or None)
            _with_tag_names(splits, repo, revision or None).save_to_disk(folder)
        # The client's transport errors share no base class with its own.
        except Exception as error:
            reason = str(error).strip().partition("\n")[0]
            raise EigennameError(f"Cannot load the data set {name}: {reason}") from error

    return cached_folder(f"corpora/hub-{fingerprint(name)}", fill)


def _load(repo: str, config: str | None, revision: str | None) -> Any:
    from datasets import load_dataset

    try:
        return load_dataset(repo, config, revision=revision)
    except RuntimeError as error:
        if "script" not in str(error):
            raise
    try:
        return load_dataset(repo, revision=_CONVERTED, data_dir=config)
    except Exception as error:
        raise ValueError(
            "it is a script, which is never run, and the Hub has no Parquet copy of it. "
            "Download its files, and pass their folder."
        ) from error


def _with_tag_names(splits: Any, repo: str, revision: str | None) -> Any:
    from datasets import ClassLabel, List, Value
    from huggingface_hub import file_exists, hf_hub_download

    features = next(iter(splits.values())).features
    numbers = (List(Value(kind)) for kind in ("int32", "int64"))
    bare = [
        name for kind in numbers for name in features if "tags" in name and features[name] == kind
    ]
    where: dict[str, Any] = {"repo_type": "dataset", "revision": revision}
    for file in _LABEL_FILES if bare else ():
        if file_exists(repo, file, **where):
            by_name = read_json(Path(hf_hub_download(repo, file, **where)))
            tags = List(ClassLabel(names=sorted(by_name, key=by_name.get)))
            return splits.cast_column(bare[-1], tags)
    return splits
