"""Writes a complete model repo, an adapter, or a Space."""

from importlib.metadata import version
from pathlib import Path

from eigenname.architectures.registry import architecture_of
from eigenname.core.errors import EigennameError
from eigenname.hub.bundle import bundle_for_app, bundle_for_handler
from eigenname.hub.card import model_card
from eigenname.hub.rendering import render
from eigenname.store.provenance import CURVE, SCORES, TRAINING
from eigenname.store.saving import model_folder
from eigenname.store.stored_model import copy_files, find_model


def export_model(
    model: str | Path,
    output: Path,
    *,
    repo: str | None = None,
    license_id: str | None = None,
    language: str = "de",
    overwrite: bool = False,
) -> None:
    """Every file is written afresh or copied by name, so nothing else in `model` can leak."""
    stored = find_model(model)
    architecture = architecture_of(stored)
    with model_folder(output, overwrite=overwrite) as folder:
        architecture.export(stored, folder)
        copy_files(stored.fetch(TRAINING, SCORES, CURVE), (TRAINING, SCORES, CURVE), folder)
        card = model_card(
            find_model(folder),
            location=output.name,
            repo=repo,
            license_id=license_id,
            language=language,
        )
        (folder / "README.md").write_text(card, encoding="utf-8")
        (folder / "handler.py").write_text(render("handler.py"), encoding="utf-8")
        bundle_for_handler(folder, with_torch=architecture.needs_torch(stored))


def export_adapter(model: str | Path, output: Path, *, overwrite: bool = False) -> None:
    """The scores stay behind: an adapter is a slightly different model."""
    stored = find_model(model)
    if not (export := architecture_of(stored).export_adapter):
        raise EigennameError(f"A {stored.manifest.architecture} model has no form as an adapter.")
    with model_folder(output, overwrite=overwrite) as folder:
        export(stored, folder)
        copy_files(stored.fetch(TRAINING, CURVE), (TRAINING, CURVE), folder)


def export_space(model_id: str, folder: Path, *, with_torch: bool = False) -> None:
    for template, name in (("space.md", "README.md"), ("app.py", "app.py")):
        text = render(template, model=model_id, gradio_version=version("gradio"))
        (folder / name).write_text(text, encoding="utf-8")
    bundle_for_app(folder, with_torch=with_torch)
