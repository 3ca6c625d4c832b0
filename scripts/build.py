"""Builds the site from the pinned packages, installing what is missing. Takes --out and --url."""

import subprocess
import sys

from environment import BIN, prepare

if __name__ == "__main__":
    prepare("site")
    sys.exit(subprocess.call([str(BIN / "kortfasit"), "build", *sys.argv[1:]]))
