"""Keeps the libraries underneath from reporting home."""

import os

_OPT_OUTS = {
    "GRADIO_ANALYTICS_ENABLED": "False",
    "HF_HUB_DISABLE_TELEMETRY": "1",
    "ORT_DISABLE_TELEMETRY": "1",
    "RAY_USAGE_STATS_ENABLED": "0",
}


def switch_off_telemetry() -> None:
    """Must run before they are imported, which is why this package imports them late."""
    for name, value in _OPT_OUTS.items():
        os.environ.setdefault(name, value)
