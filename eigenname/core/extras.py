"""The optional parts of an installation."""

from importlib.util import find_spec

from eigenname.core.errors import EigennameError

# The modules that show whether an extra is installed.
_MODULES = {
    "app": ("gradio",),
    "parquet": ("pyarrow",),
    "ray": ("ray",),
    "train": ("torch", "transformers", "accelerate", "datasets", "evaluate", "seqeval"),
}


def require_extra(extra: str, purpose: str, *modules: str) -> None:
    """Say which extra `purpose` needs, before any work is done. `modules` narrows the check."""
    if not all(map(find_spec, modules or _MODULES[extra])):
        raise EigennameError(f"{purpose} needs the extra '{extra}': pip install '.[{extra}]'")
