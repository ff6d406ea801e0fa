"""The key as a JSON file that only its owner can read."""

import os
from pathlib import Path

from eigenname.core.errors import EigennameError
from eigenname.io.anonymous_files import open_atomic_file
from eigenname.io.files import encode_json, read_json
from eigenname.io.output import translate_write_errors
from eigenname.redaction.placeholders import parse_key


def read_key(path: Path) -> dict[str, str]:
    """Read the key at `path`, and reject a file that is not a key."""
    key = read_json(path)
    try:
        if not isinstance(key, dict):
            raise EigennameError("It is no JSON object.")
        parse_key(key)
    except EigennameError as error:
        raise EigennameError(f"{path} is no key. {error}") from None
    return key


def write_key(path: Path, key: dict[str, str]) -> None:
    """Replace the file at `path` with `key`. The caller holds the lock on `path`."""
    with open_atomic_file(path, private=True) as file, translate_write_errors(path):
        file.write(encode_json(key))
        file.flush()
        # Redacted text cannot be restored without it, so it must survive a power failure.
        os.fsync(file.fileno())
