"""The same as `eigenname serve`. Run it with --help for the options."""

import sys

from eigenname.cli.main import main

if __name__ == "__main__":
    main(["serve", *sys.argv[1:]])
