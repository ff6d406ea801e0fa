"""Saving a model into a folder that may hold an earlier model, and files that are not ours."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from fnmatch import fnmatchcase
from pathlib import Path

from eigenname.core.errors import EigennameError
from eigenname.io.atomic import atomic_folder, is_vacant, link_or_copy
from eigenname.store.manifest import MANIFEST

# What any release has written into a model folder. Nothing else is ever removed.
MODEL_FILES = (
    *(MANIFEST, "config.json", "adapter_config.json", "table.json"),
    *("tokenizer.json", "tokenizer_config.json"),
    *("training.json", "scores.json", "learning_curve.png"),
    *(f"{name}.safetensors" for name in ("model", "adapter_model", "bilstm")),
    *(f"{name}.safetensors" for name in ("inner_head", "pointer_head")),
    *("int8/weights.safetensors", "int8/check.json", "int8/tokenizer*.json"),
    *("openvino/network.*", "openvino/eigenname.json", "openvino/runtime.json"),
    "openvino/tokenizer.json",
)
# These are ours only in an export. Elsewhere a user has written them.
REPO_FILES = (
    *("README.md", "requirements.txt", "handler.py"),
    *(f"eigenname/*.{ending}" for ending in ("py", "pyc", "css", "js", "html", "txt")),
)


def check_output(output: Path, *, overwrite: bool) -> None:
    """Refuse an output that would destroy something. Only a model may ever be replaced."""
    if is_vacant(output):
        return
    if not (output / MANIFEST).is_file():
        raise EigennameError(f"{output} exists and is not a model folder. Choose another output.")
    if not overwrite:
        raise EigennameError(
            f"{output} already holds a model. Choose another output, or pass --overwrite."
        )


@contextmanager
def model_folder(output: Path, *, overwrite: bool) -> Iterator[Path]:
    """Yield a folder to fill. It replaces the model in `output`, and the user's files stay."""
    check_output(output, overwrite=overwrite)
    with atomic_folder(output) as folder:
        yield folder
        # The safetensors library makes its files private, whatever the user's umask.
        for path in folder.glob("*.safetensors"):
            shutil.copymode(folder / MANIFEST, path)
        if output.exists():
            _carry_over(output, folder)


def _carry_over(old: Path, new: Path) -> None:
    is_export = (old / "handler.py").exists() and (old / "eigenname/__init__.py").exists()
    ours = MODEL_FILES + REPO_FILES if is_export else MODEL_FILES

    def left_behind(parent: str, names: list[str]) -> list[str]:
        behind = []
        for name in names:
            path = Path(parent, name).relative_to(old)
            if (old / path).is_dir():
                continue
            if _matches(path, ours):
                behind.append(name)
            elif (new / path).exists():
                if _matches(path, REPO_FILES):
                    raise EigennameError(f"{old / path} is not ours to replace. Move it away.")
                behind.append(name)
        return behind

    shutil.copytree(
        old, new, symlinks=True, ignore=left_behind, copy_function=link_or_copy, dirs_exist_ok=True
    )
    for subfolder in ("int8", "openvino", "eigenname"):
        if not any(not path.is_dir() for path in (new / subfolder).rglob("*")):
            shutil.rmtree(new / subfolder, ignore_errors=True)


def _matches(path: Path, patterns: tuple[str, ...]) -> bool:
    return any(fnmatchcase(path.as_posix(), pattern) for pattern in patterns)
