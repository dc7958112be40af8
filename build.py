"""Build, serve, test or lint daifugo. See `python build.py --help`."""

import sys

if sys.version_info < (3, 11):  # noqa: UP036 (this is the message for older Pythons)
    sys.exit("daifugo needs Python 3.11 or later.")

from builder.commands import main

if __name__ == "__main__":
    sys.exit(main())
