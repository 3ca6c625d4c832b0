"""Fuzzes the readers with atheris: `fuzz.py [SECONDS [case|link|saved …]]`."""

import subprocess
import sys

from environment import BIN, ROOT, prepare

if __name__ == "__main__":
    prepare("fuzz")
    seconds, *readers = sys.argv[1:] or ["600"]
    for reader in readers or ("case", "link", "saved"):
        command = [str(BIN / "python"), "-m", "fuzzing", reader, seconds]
        if status := subprocess.call(command, cwd=ROOT / "scripts"):
            sys.exit(status)
