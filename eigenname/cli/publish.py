"""Upload a model repo, a Space, or both, to the Hugging Face Hub."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from eigenname.cli.options import add_card, add_model
from eigenname.core.errors import EigennameError
from eigenname.core.extras import require_extra


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add_model(parser)
    add("--repo", metavar="ID", help="the model repo to write, as user/repo")
    add("--space", metavar="ID", help="the Space to write. It serves --repo, or else --model")
    add("--hardware", default="zero-a10g", help="for a new Space (default: ZeroGPU; or cpu-basic)")
    add("--public", action="store_true", help="without this, repos are private")
    add("--dry-run", action="store_true", help="list the files, and upload nothing")
    add_card(parser)


def run(options: Namespace) -> None:
    from eigenname.hub.publish import check_access, publish_model, publish_space

    if not (options.repo or options.space):
        raise EigennameError("Say where to publish: --repo user/model, --space user/app, or both.")
    if not options.repo and ("/" not in options.model or Path(options.model).exists()):
        raise EigennameError(
            "A Space needs a model on the Hub: add --repo, or give its id as --model."
        )
    if options.space:
        require_extra("app", "Publishing a Space")
    common = {"public": options.public, "dry_run": options.dry_run}
    if options.repo and options.space and not options.dry_run:
        check_access(options.space, "space", public=options.public)
    uploads = {}
    if options.repo:
        card = {"license_id": options.license, "language": options.language}
        uploads[options.repo] = publish_model(options.model, options.repo, **common, **card)
    if options.space:
        uploads[f"spaces/{options.space}"] = publish_space(
            options.repo or options.model, options.space, hardware=options.hardware, **common
        )
    if options.dry_run:
        sys.stdout.writelines(f"{repo}/{name}\n" for repo in uploads for name in uploads[repo])
