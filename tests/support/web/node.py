"""Files from the npm packages that `.ci/lint-page` installs."""

import os

import pytest

from tests.support.project import ROOT


def node_file(name):
    """Return its path. Without it, skip the test, or fail it if the packages are required."""
    path = ROOT / ".ci/node/node_modules" / name
    if path.is_file():
        return path
    reason = f"no {name}: .ci/lint-page installs it, and needs Node"
    if os.environ.get("PINNACOLO_REQUIRE_NODE") == "1":
        pytest.fail(reason)
    pytest.skip(reason)
