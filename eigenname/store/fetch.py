"""Turns a model's name into a local folder, downloading it if need be."""

from collections.abc import Sequence
from pathlib import Path

from eigenname.core.errors import EigennameError

GBERT = "deepset/gbert-base"
# The shipped adapter is a difference from exactly these weights.
PINNED_REVISIONS = {GBERT: "d50cb1df9660ff2de1af8a5362d322b3d5a1a28a"}

WEIGHTS = Path(__file__).parent.parent / "weights"
SHIPPED = ("base", "fast", "small")
# Never a pickle, and never code.
_TORCH_FILES = ("*.safetensors", "*.json", "vocab.txt", "merges.txt", "*.model")


def fetch_model(
    name: str | Path, *, revision: str | None = None, files: Sequence[str] | None = None
) -> Path:
    """A shipped model, a folder or a Hub id. `files` defaults to what PyTorch needs."""
    if name in SHIPPED:
        return WEIGHTS / name
    path = Path(name).expanduser()
    if path.is_dir():
        return path
    owner, slash, repo = str(name).partition("/")
    if isinstance(name, Path) or not slash or "/" in repo or not owner[:1].isalnum():
        raise EigennameError(
            f"Unknown model {str(name)!r}. Give {', '.join(SHIPPED)}, an existing folder, "
            "or a Hub id such as user/repo."
        )
    return _download(name, revision or PINNED_REVISIONS.get(name), files)


def _download(repo_id: str, revision: str | None, files: Sequence[str] | None) -> Path:
    from huggingface_hub import errors, snapshot_download

    try:
        folder = snapshot_download(
            repo_id,
            revision=revision,
            allow_patterns=list(files or _TORCH_FILES),
            ignore_patterns=None if files else ["*/*"],
        )
    except (errors.RepositoryNotFoundError, errors.HFValidationError) as error:
        raise EigennameError(
            f"Unknown model {repo_id!r}: it is no folder here, and the Hub does not show it. "
            "For a private or gated model, log in with `hf auth login`."
        ) from error
    # The client's transport errors share no base class with its own.
    except Exception as error:
        reason = str(error.__cause__ or error).strip().partition("\n")[0]
        raise EigennameError(
            f"Cannot download {repo_id} from the Hugging Face Hub ({reason}). Check the name and "
            "the connection, or use --model small, which needs no download."
        ) from error
    return Path(folder)
