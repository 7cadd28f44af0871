"""The releases that a run is compared with, each built once from this repository's history."""

import subprocess
from pathlib import Path

from tests.support.processes import MissingProgram

_FIRST = "d15d6d1"
_ROOT = Path(__file__).parents[1]


def first() -> Path:
    """The `arbitre` program of 1.0.0."""
    return _install(_FIRST)


def latest() -> Path:
    """That of the last commit to have recorded a release's data."""
    commit = _git("log", "-1", "--format=%h", "--diff-filter=A", "tests/releases/*/sqlite.sql")
    return _install(commit.decode().strip())


def _install(commit: str) -> Path:
    folder = _ROOT / ".venv" / f"release-{commit}"
    if not (folder / "Makefile").exists():
        archive = _git("archive", commit)
        folder.mkdir(parents=True, exist_ok=True)
        subprocess.run(["tar", "-x"], cwd=folder, input=archive, check=True)
    subprocess.run(["make", ".venv/runtime"], cwd=folder, check=True, stdout=subprocess.DEVNULL)
    return folder / ".venv/bin/arbitre"


def _git(*arguments: str) -> bytes:
    done = subprocess.run(["git", *arguments], cwd=_ROOT, capture_output=True)
    if done.returncode:
        raise MissingProgram("A release is built from git's history: fetch it, or use --against")
    return done.stdout
