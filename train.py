"""The same as `eigenname train`. Run it with --help for the options."""

import sys

from eigenname.cli.main import main

if __name__ == "__main__":
    main(["train", *sys.argv[1:]])
