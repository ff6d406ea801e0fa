"""Uploads a model repo or a Space."""

import logging
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from huggingface_hub import HfApi, errors, get_token
from huggingface_hub.utils import validate_repo_id

from eigenname.architectures.registry import architecture_of
from eigenname.core.errors import EigennameError
from eigenname.hub.export import export_model, export_space
from eigenname.store.saving import MODEL_FILES, REPO_FILES
from eigenname.store.stored_model import find_model

log = logging.getLogger(__name__)

ZERO_GPU = "zero-a10g"
# Nothing else is removed from a repo.
_OUR_FILES = (*MODEL_FILES, *REPO_FILES, "app.py")
_ADVICE = {
    401: "The Hub does not accept the token. Log in with `hf auth login`, or set HF_TOKEN.",
    402: "This needs a paid plan. A free account can host a Space on ZeroGPU only "
    f"(--hardware {ZERO_GPU}), and has limited private storage.",
    403: "The token may not write there. Use a write token, and a namespace that is yours.",
    429: "The Hub is limiting requests. Wait a few minutes and run the command again.",
}


def check_access(repo: str, repo_type: str, *, public: bool) -> None:
    """Fail now, not after an hour of training. This changes nothing on the Hub."""
    check_id(repo)
    if get_token() is None:
        raise EigennameError("There is no Hub token. Log in with `hf auth login`, or set HF_TOKEN.")
    api = HfApi()
    with _advice(repo):
        account = api.whoami()
        role = account.get("auth", {}).get("accessToken", {}).get("role")
        owners = [account["name"], *(org["name"] for org in account.get("orgs", []))]
        if role == "read" or repo.partition("/")[0].lower() not in map(str.lower, owners):
            raise EigennameError(f"Cannot publish {repo} as {account['name']}. {_ADVICE[403]}")
        if not api.repo_exists(repo, repo_type=repo_type):
            return
        is_private = api.repo_info(repo, repo_type=repo_type).private
    if not is_private and not public:
        raise EigennameError(f"{repo} exists and is public. Pass --public to upload there.")
    if is_private and public:
        raise EigennameError(
            f"{repo} exists and is private, and making it public would show its whole history. "
            "Do that on the Hub, under Settings and 'Change visibility', or leave out --public."
        )


def check_id(repo: str) -> None:
    try:
        validate_repo_id(repo)
        if "/" not in repo:
            raise errors.HFValidationError(repo)
    except errors.HFValidationError:
        raise EigennameError(f"{repo!r} is not a Hub id such as user/repo.") from None


def publish_model(
    model: str | Path, repo: str, *, public: bool = False, dry_run: bool = False, **card: Any
) -> list[str]:
    """Upload weights and card in one commit. Returns the files' names."""
    with _staging(repo, "model", public=public, dry_run=dry_run) as folder:
        export_model(model, folder, repo=repo, **card)
        return _files(folder) if dry_run else _upload(folder, repo, "model", public=public)


def publish_space(
    model_id: str,
    space: str,
    *,
    hardware: str = ZERO_GPU,
    public: bool = False,
    dry_run: bool = False,
) -> list[str]:
    """Upload the app, pointing at the Hub model `model_id`. Returns the files' names."""
    with _staging(space, "space", public=public, dry_run=dry_run) as folder:
        stored = None if dry_run else find_model(model_id)
        with_torch = stored is not None and architecture_of(stored).needs_torch(stored)
        export_space(model_id, folder, with_torch=with_torch)
        settings = {"space_sdk": "gradio", "space_hardware": hardware}
        if dry_run:
            return _files(folder)
        return _upload(folder, space, "space", public=public, **settings)


@contextmanager
def _staging(repo: str, repo_type: str, *, public: bool, dry_run: bool) -> Iterator[Path]:
    if dry_run:
        check_id(repo)
    else:
        check_access(repo, repo_type, public=public)
    with tempfile.TemporaryDirectory() as scratch:
        (folder := Path(scratch, "repo")).mkdir()
        yield folder


def _files(folder: Path) -> list[str]:
    return sorted(
        path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()
    )


def _upload(folder: Path, repo: str, repo_type: str, *, public: bool, **settings: Any) -> list[str]:
    api, files = HfApi(), _files(folder)
    with _advice(repo):
        url = api.create_repo(
            repo, repo_type=repo_type, private=not public, exist_ok=True, **settings
        )
        api.upload_folder(
            repo_id=repo,
            repo_type=repo_type,
            folder_path=folder,
            allow_patterns=files,
            delete_patterns=list(_OUR_FILES),
            commit_message=f"Publish the {repo_type} with eigenname",
        )
    log.info("Published %s (%s).", url, "public" if public else "private")
    return files


@contextmanager
def _advice(repo: str) -> Iterator[None]:
    try:
        yield
    except EigennameError:
        raise
    # The client wraps some HTTP errors, and its transport errors share no base class with them.
    except Exception as error:
        response = getattr(error, "response", None) or getattr(error.__cause__, "response", None)
        reason = str(error).strip().partition("\n")[0]
        if "Invalid metadata" in reason:
            # The lines that follow are the Hub's reasons.
            raise EigennameError(f"The Hub refuses the card of {repo}. {error}") from error
        if response is None:
            advice = "Check the connection and run the command again."
        elif response.status_code >= 500:
            advice = "The Hub has a problem. Nothing is lost: run the command again later."
        else:
            advice = (
                _ADVICE.get(response.status_code) or getattr(error, "server_message", None) or ""
            )
        cause = reason if response is None else f"HTTP {response.status_code}"
        raise EigennameError(f"Cannot publish {repo} ({cause}). {advice}") from error
