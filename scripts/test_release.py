"""Checks that need more than Python and Node: three browsers, real installs and the Pages workflow.

Arguments go to pytest.
"""

import sys

from environment import BIN, prepare, run, say
from programs import provide_chromium, provide_from_conda, provide_other_browsers

if __name__ == "__main__":
    prepare("test")
    provide_chromium()
    provide_other_browsers()
    provide_from_conda("geckodriver", "actionlint")
    say("actionlint")
    run("actionlint", ".github/workflows/pages.yml")
    say("Three browsers, and two ways to install")
    run("xvfb-run", "--auto-servernum", BIN / "pytest", "-n", "2", "tests/delivery", *sys.argv[1:])
