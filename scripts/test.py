"""Runs every check and test, after installing what is missing. Arguments go to pytest alone."""

from __future__ import annotations

import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from environment import BIN, ROOT, prepare, say
from programs import provide_chromium


def _npm_tool(name: str) -> str:
    return shutil.which(name, path=str(ROOT / "node_modules" / ".bin")) or name


def _checks(scratch: str) -> dict[str, list[str | Path]]:
    return {
        "ruff": [BIN / "ruff", "check"],
        "ruff format": [BIN / "ruff", "format", "--check"],
        "mypy": [BIN / "mypy"],
        "import-linter": [BIN / "lint-imports"],
        "biome": [_npm_tool("biome"), "ci", "--error-on-warnings"],
        "tsc": [_npm_tool("tsc")],
        "tsc, service worker": [_npm_tool("tsc"), "--project", "tsconfig.worker.json"],
        "strict site build": [BIN / "mkdocs", "build", "--strict", "--site-dir", scratch],
    }


def main(arguments: list[str]) -> int:
    prepare("test")
    provide_chromium()
    failed = []
    with TemporaryDirectory() as scratch:
        steps = {} if arguments else _checks(scratch)
        steps["pytest, with spelling and browser tests"] = [BIN / "pytest", "-n", "2", *arguments]
        for name, command in steps.items():
            say(name)
            if subprocess.call([str(part) for part in command], cwd=ROOT):
                failed.append(name)
    if failed:
        say(f"FAILED: {'; '.join(failed)}")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
