"""The release that a run is compared with."""

import subprocess
from pathlib import Path

from tests.support.processes import MissingProgram

VERSION, _COMMIT = "1.0.0", "d15d6d1"
_ROOT = Path(__file__).parents[1]


def install() -> Path:
    """Its `arbitre` program, which is built from this repository's history, once."""
    folder = _ROOT / ".venv" / f"release-{VERSION}"
    if not (folder / "Makefile").exists():
        archive = subprocess.run(["git", "archive", _COMMIT], cwd=_ROOT, capture_output=True)
        if archive.returncode:
            raise MissingProgram(f"Git lacks commit {_COMMIT}: fetch it, or use --against")
        folder.mkdir(parents=True, exist_ok=True)
        subprocess.run(["tar", "-x"], cwd=folder, input=archive.stdout, check=True)
    subprocess.run(["make", ".venv/runtime"], cwd=folder, check=True, stdout=subprocess.DEVNULL)
    return folder / ".venv/bin/arbitre"
