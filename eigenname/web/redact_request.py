"""Validates the body of `POST /redact`."""

from typing import Any, NamedTuple

import msgspec

from eigenname.hub.protocol import BadRequestError, parse_request

_FIELDS = ("inputs", "key", "parameters")
# `patterns` is left out on purpose: a client's regular expression could run for hours.
_PARAMETER_TYPES: dict[str, Any] = {
    "labels": list[str],
    "ignore": list[str],
    "names": dict[str, list[str]],
    "style": str,
    "threshold": float,
}


class RedactRequest(NamedTuple):
    texts: list[str]
    is_batch: bool
    key: dict[str, str]
    # Keyword arguments for `Redactor`.
    parameters: dict[str, Any]


def parse_redact_request(body: Any) -> RedactRequest:
    """Parse `body`. An unknown field is an error, since ignoring it could leave PII readable."""
    request = parse_request(body | {"parameters": None} if isinstance(body, dict) else body)
    if unknown := body.keys() - set(_FIELDS):
        raise BadRequestError(f"Unknown field {min(unknown)!r}. Use {', '.join(_FIELDS)}.")
    key, parameters = body.get("key") or {}, body.get("parameters") or {}
    if not isinstance(key, dict):
        raise BadRequestError('"key" must be the object that an earlier answer gave.')
    if not isinstance(parameters, dict):
        raise BadRequestError('"parameters" must be an object.')
    if unknown := parameters.keys() - _PARAMETER_TYPES.keys():
        raise BadRequestError(
            f"Unknown parameter {min(unknown)!r}. Use {', '.join(_PARAMETER_TYPES)}."
        )
    converted = {n: _convert_parameter(n, v) for n, v in parameters.items() if v is not None}
    return RedactRequest(request.texts, request.is_batch, key, converted)


def _convert_parameter(name: str, value: Any) -> Any:
    try:
        return msgspec.convert(value, _PARAMETER_TYPES[name])
    except (msgspec.ValidationError, UnicodeError) as error:
        raise BadRequestError(f"Invalid parameter {name!r}: {error}.") from None
