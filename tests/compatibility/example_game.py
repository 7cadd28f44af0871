"""Runs a release's example game in other processes, as today's has the same package name."""

import os
import shutil
import subprocess
import sys
import tomllib

from tests.compatibility.releases import ROOT
from tests.rest.table import client
from tests.support.nodes import Node

FOLDER = "example-game"
TODAYS = ROOT / "docs" / FOLDER


def copy(source, target):
    litter = shutil.ignore_patterns(".*", "__pycache__", "*.egg-info", "build", "dist")
    shutil.copytree(source, target, ignore=litter)


def differs_from_todays(release):
    def sources(folder):
        files = (path for path in folder.rglob("*") if path.suffix in (".py", ".toml", ".yaml"))
        return {path.relative_to(folder): path.read_bytes() for path in files}

    return sources(release / FOLDER) != sources(TODAYS)


class Installation:
    """A copy of a release's game, with the entry points that its `pyproject.toml` declares."""

    def __init__(self, release, folder):
        # Out of the repository, whose pytest settings would put today's game on the path.
        copy(release / FOLDER, folder)
        self.folder = folder
        self.environment = {"PYTHONPATH": str(folder / "src"), "PYTHONUTF8": "1"}
        project = tomllib.loads((folder / "pyproject.toml").read_text("utf-8"))["project"]
        name, version = project["name"], project["version"]
        games = project["entry-points"]["arbitre.games"]
        metadata = folder / "src" / f"{name.replace('-', '_')}-{version}.dist-info"
        metadata.mkdir()
        (metadata / "METADATA").write_text(f"Name: {name}\nVersion: {version}\n")
        lines = "".join(f"{id} = {target}\n" for id, target in games.items())
        (metadata / "entry_points.txt").write_text(f"[arbitre.games]\n{lines}")

    def run_tests(self):
        inherited = {k: v for k, v in os.environ.items() if not k.startswith("PYTEST_")}
        return subprocess.run(
            [sys.executable, "-m", "pytest", "-c", "pyproject.toml", "--quiet", "tests"],
            cwd=self.folder,
            env=inherited | self.environment | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"},
            capture_output=True,
            encoding="utf-8",
            timeout=300,
        )


class NodeWithGame(Node):
    """A node that finds an installation's game through its entry point."""

    def __init__(self, installation):
        super().__init__()
        self.installation = installation

    def process_options(self):
        options = super().process_options()
        options["env"] |= self.installation.environment
        return options

    def sdl(self):
        with client(self.url) as http:
            return http.get("/graphql").raise_for_status().text
