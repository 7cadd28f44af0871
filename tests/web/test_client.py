import shutil
import subprocess
from pathlib import Path

import pytest

NOTES = 150


def test_in_node_no_command_or_update_is_lost_or_doubled_by_a_crash(campaign, node):
    if not shutil.which("node"):
        pytest.skip("Install Node.js 20 or later")
    table = campaign("brawl")
    script = Path(__file__).with_name("take_notes.js")
    command = ["node", script, node.url, table.gm, table.view["id"], str(NOTES)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as client:
        try:
            heard = client.stdout.readline()
            node.kill()
            node.start()
            assert client.wait(60) == 0
            heard += client.stdout.read()
        finally:
            client.kill()
    numbers = [str(number) for number in range(1, NOTES + 1)]
    assert heard.split() == numbers
    assert [note["message"] for note in table.events("note")] == numbers
