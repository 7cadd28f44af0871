"""The recorder leaves a recorded release alone, and leaves nothing behind when it fails."""

import pytest

from tests.compatibility import example_game
from tests.compatibility.record import record


def test_a_recorded_release_is_not_overwritten(tmp_path):
    (tmp_path / "settings.json").write_text("{}")
    with pytest.raises(SystemExit, match="recorded only once"):
        record(tmp_path)
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"settings.json": "{}"}


def test_a_failed_recording_leaves_no_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(example_game.NodeWithGame, "start", lambda _: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        record(tmp_path / "9.0.0")
    assert list(tmp_path.iterdir()) == []
