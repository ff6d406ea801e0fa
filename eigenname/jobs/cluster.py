"""Joins the Ray cluster in RAY_ADDRESS, or starts a private one on this machine."""

import logging
import os
import site
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from unittest.mock import patch

from huggingface_hub.constants import HF_HOME

from eigenname.io.cache import cache_root

if not os.environ.get("RAY_ADDRESS"):
    # Despite its name, this keeps Ray on loopback on every system. Ray reads it at import.
    os.environ.setdefault("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", "0")

import ray


@contextmanager
def connected() -> Iterator[None]:
    if ray.is_initialized():
        yield
    elif os.environ.get("RAY_ADDRESS"):
        with ray.init(logging_level=logging.ERROR):
            yield
    else:
        with tempfile.TemporaryDirectory() as home, _start_local(Path(home)):
            yield


def _start_local(home: Path) -> Any:
    """Even with usage statistics off, Ray asks cloud metadata services where it runs, unless it
    finds a cluster configuration in the home folder. So its processes get a home that has one."""
    (home / "ray_bootstrap_config.yaml").write_text("{}")
    kept = {
        "EIGENNAME_CACHE": str(cache_root()),
        "HF_HOME": HF_HOME,
        "PYTHONUSERBASE": site.getuserbase(),
    }
    with patch.dict(os.environ, kept, HOME=str(home), USERPROFILE=str(home)):
        return ray.init("local", include_dashboard=False, logging_level=logging.ERROR)
