"""Caps the Hub client's timeouts, which some package proxies set to a billion seconds.

httpcore2 2.19 overflows on such a value, and every download fails with "timeout is too large".
"""

import os
import sys

MAX_TIMEOUT_SECONDS = 86_400
_VARIABLES = ("HF_HUB_ETAG_TIMEOUT", "HF_HUB_DOWNLOAD_TIMEOUT")


def cap_hub_timeouts() -> None:
    """Lower each timeout variable to `MAX_TIMEOUT_SECONDS`, for child processes too."""
    for name in _VARIABLES:
        value = os.environ.get(name, "").strip()
        if value.isdecimal() and int(value) > MAX_TIMEOUT_SECONDS:
            os.environ[name] = str(MAX_TIMEOUT_SECONDS)
            # The client reads the variables once, and may have been imported before eigenname.
            if constants := sys.modules.get("huggingface_hub.constants"):
                setattr(constants, name, MAX_TIMEOUT_SECONDS)
