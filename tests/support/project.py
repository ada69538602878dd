"""A copy of the source, for tests that follow a recipe from the docs."""

import re
import shutil
from pathlib import Path

ROOT = Path(__file__).parents[2]
PAGE = ROOT / "bot/web/page"


def copy_of_project(folder):
    """Python run with `-m` or `-c` in this folder imports the copy."""
    for package in ("bot", "engine", "migrations"):
        shutil.copytree(ROOT / package, folder / package)
    shutil.copy(ROOT / "pyproject.toml", folder)


def page_files(html):
    """The names of all that the app's page loads."""
    return re.findall(r'<link [^>]*href="([^"]+)"', html)
