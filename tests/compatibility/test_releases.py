"""Today's code keeps each release's interface: when this fails, mend the code, not the record."""

from importlib.metadata import version

import pytest

from arbitre.engine import Game
from tests.compatibility.releases import RELEASES, read
from tests.compatibility.surfaces import SURFACES, python_names
from tests.support.processes import MissingProgram

NOT_YET_RECORDED = {("1.0.0", "names"), ("1.0.0", "stored")}
every_release = pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)


def fail_on(breaks):
    if lines := list(breaks):
        pytest.fail("\n".join(lines), pytrace=False)


def test_the_current_version_is_recorded():
    assert version("arbitre") in [each.name for each in RELEASES], "Run `make release-data`."


@pytest.mark.parametrize("name", SURFACES)
def test_a_surface_is_only_added_to(name):
    try:
        today = SURFACES[name].current()
    except MissingProgram as missing:
        pytest.skip(str(missing))
    fail_on(
        f"Since {release.name}: {line}"
        for release in RELEASES
        if (release.name, name) not in NOT_YET_RECORDED
        for line in SURFACES[name].breaks(read(release, name), today)
    )


@every_release
def test_python_names_work_by_their_released_paths(release):
    fail_on(python_names.breaks(read(release, "python")))


@every_release
def test_a_method_that_games_override_gains_no_parameter(release, monkeypatch):
    released = read(release, "python")
    fail_on(python_names.widened_hooks(released))
    monkeypatch.setattr(Game, "heal", lambda self, table, target, amount, source=None: None)
    named = {line.partition(":")[2].split()[0] for line in python_names.widened_hooks(released)}
    assert named == {"Game.heal"}
