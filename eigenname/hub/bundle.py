"""Lays this package beside a handler or an app, since neither can install it from an index."""

import shutil
from collections.abc import Iterable
from pathlib import Path

PACKAGE = Path(__file__).parent.parent
# What tagging a string imports. A test keeps these in step with pyproject.toml.
TAGGING_REQUIREMENTS = (
    "anyascii>=0.3",
    "chardet>=7.9",
    "filelock>=4.7",
    "joblib>=1.6",
    "ml-dtypes>=0.7",
    "msgspec>=0.23",
    "numpy>=2.4,<3",
    "onnx>=1.24",
    "onnxruntime>=1.32",
    "platformdirs>=4.16",
    "regex>=2027.1",
    "safetensors>=0.8",
    "tokenizers>=0.20,<1",
)
# For the files that the app opens, and for redacting. The Space itself installs gradio.
APP_REQUIREMENTS = (
    "ftfy>=6.3",
    "lxml>=6.2",
    "openpyxl>=3.1,<4",
    "phonenumberslite>=9.0",
    "pypdfium2>=5.16,<6",
    "python-docx>=1.2,<2",
    "starlette>=1.11",
    "xlsxwriter>=3.3",
)
# With no versions, because an Endpoint's toolkit brings its own, and breaks if they are replaced.
TORCH_REQUIREMENTS = ("torch", "transformers")
_ENDINGS = (".py", ".css", ".js", ".html", ".txt")
_NEVER = ("weights",)
_NOT_FOR_A_HANDLER = ("cli", "corpora", "evaluation", "integrations", "jobs", "training", "web")


def bundle_for_handler(folder: Path, *, with_torch: bool) -> None:
    _bundle(folder, (*_NEVER, *_NOT_FOR_A_HANDLER), TAGGING_REQUIREMENTS, with_torch)


def bundle_for_app(folder: Path, *, with_torch: bool) -> None:
    _bundle(folder, _NEVER, TAGGING_REQUIREMENTS + APP_REQUIREMENTS, with_torch)


def _bundle(
    folder: Path, left_out: Iterable[str], needed: tuple[str, ...], with_torch: bool
) -> None:
    for source in PACKAGE.rglob("*"):
        path = source.relative_to(PACKAGE)
        if source.suffix in _ENDINGS and path.parts[0] not in left_out:
            (target := folder / PACKAGE.name / path).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, target)
    requirements = sorted(needed + TORCH_REQUIREMENTS if with_torch else needed)
    (folder / "requirements.txt").write_text("\n".join(requirements) + "\n", encoding="utf-8")
