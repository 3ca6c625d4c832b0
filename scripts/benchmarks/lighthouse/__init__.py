"""Lighthouse's mobile run, beside a page of plain text. It is installed here, apart from the site's packages."""

import json
import os
import shutil
import subprocess
from pathlib import Path
from statistics import median

from benchmarks.hosting import hosted
from chromium import QUIET_FLAGS, find_chromium

RUNS = 5
_HERE = Path(__file__).parent


def _audit(url: str) -> tuple[float, float, float]:
    as_root = hasattr(os, "geteuid") and os.geteuid() == 0
    flags = " ".join(["--headless", "--disable-gpu", *QUIET_FLAGS, *["--no-sandbox"] * as_root])
    command = ["node", "node_modules/lighthouse/cli/index.js", url, "--output=json", "--quiet"]
    command += [
        "--only-categories=performance,accessibility",
        "--no-enable-error-reporting",
        f"--chrome-flags={flags}",
    ]
    environment = os.environ | {"CHROME_PATH": find_chromium() or ""}
    report = json.loads(subprocess.check_output(command, cwd=_HERE, env=environment))
    performance, access = (
        100 * report["categories"][name]["score"] for name in ("performance", "accessibility")
    )
    return performance, access, report["audits"]["cumulative-layout-shift"]["numericValue"]


def main() -> None:
    if not (_HERE / "node_modules").is_dir():
        subprocess.run(
            [shutil.which("npm") or "npm", "ci", "--ignore-scripts"], cwd=_HERE, check=True
        )
    with hosted() as host:
        for address in ("kilder/", "", "kasino/", "dommer/"):
            performance, access, shift = zip(
                *(_audit(host.url + address) for _ in range(RUNS)), strict=True
            )
            print(
                f"/{address}: performance {median(performance):.0f} (lowest {min(performance):.0f}),"
                f" accessibility {min(access):.0f}, layout shift {max(shift):.3f}"
            )
