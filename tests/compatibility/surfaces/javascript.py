"""The exports of the JavaScript client, and the changes to them that break an importer."""

import json
import re
import shutil
import subprocess
from pathlib import Path

from tests.compatibility.releases import ROOT
from tests.support.processes import MissingProgram


def current():
    source = ROOT / "clients/js/src"
    declared = (source / "types.d.ts").read_text("utf-8")
    types = re.findall(r"(?m)^export (?:type|interface) (\w+)", declared)
    return describe(source / "index.js") | {f"types.{name}": "type" for name in types}


def describe(module):
    """The kind of each export, and of each member of an exported class."""
    if not shutil.which("node"):
        raise MissingProgram("Install Node.js 20 or later")
    script = Path(__file__).with_name("list_exports.js")
    return json.loads(subprocess.check_output(["node", script, module.as_uri()], timeout=60))


def breaks(released, today):
    for name, kind in released.items():
        if name not in today:
            yield f"{name} was removed."
        elif today[name] != kind:
            yield f"{name} was a {kind}, and is a {today[name]}."
