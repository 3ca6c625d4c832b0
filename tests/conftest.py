import subprocess
import sys

import pytest
from hypothesis import settings

from tests.built_site import SUB_PATH, shared_folder

pytest.register_assert_rewrite("tests.games")

settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=150, database=None
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    def build(folder):
        command = ["build", "--out", folder, "--url", f"http://127.0.0.1{SUB_PATH}"]
        subprocess.run([sys.executable, "-m", "kortfasit", *command], check=True)

    return shared_folder(tmp_path_factory, "site", build)
