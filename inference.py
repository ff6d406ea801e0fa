"""The same as `eigenname tag`. Run it with --help for the options."""

import sys

from eigenname.cli.main import main

if __name__ == "__main__":
    main(["tag", *sys.argv[1:]])
