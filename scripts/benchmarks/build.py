"""A strict build with warm caches, and the same with every example ten times."""

import re
import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import seconds
from environment import ROOT

_EXAMPLE = re.compile(r"^```(eksempel|oppgave) (\S+)\n(.*?)^```\n", re.MULTILINE | re.DOTALL)


def _ten_times(found: re.Match[str]) -> str:
    return found[0] + "".join(
        f"\n```{found[1]} {found[2]}-kopi{n}\n{found[3]}```\n" for n in range(9)
    )


def _build(project: Path) -> tuple[float, int]:
    command = [sys.executable, "-m", "mkdocs", "build", "--strict", "--quiet"]
    took = seconds(partial(subprocess.run, command, cwd=project, check=True, capture_output=True))
    return took, sum(
        page.read_bytes().count(b"<kort-bord ") for page in project.glob("site/**/*.html")
    )


def main() -> None:
    with TemporaryDirectory() as folder:
        project = Path(folder)
        shutil.copytree(ROOT / "docs", project / "docs")
        shutil.copy(ROOT / "mkdocs.yml", project)
        plain, tables = _build(project)
        print(f"{tables} tables: {plain:.1f} s")
        for page in project.glob("docs/**/*.md"):
            page.write_text(
                _EXAMPLE.sub(_ten_times, page.read_text(encoding="utf-8")), encoding="utf-8"
            )
        larger, more = _build(project)
        print(
            f"{more} tables: {larger:.1f} s, {larger / plain:.1f} times for {more / tables:.1f} times as many"
        )
