"""A scenario from a running service, through its public API."""

from typing import Any
from urllib.parse import quote

import httpx


def fetch_scenario(client: httpx.Client, rules: object, encounter: str) -> dict[str, Any]:
    """Everyone still alive, the hidden too, with the gauges and conditions that they have now."""
    path = f"/encounters/{quote(encounter, safe='')}"
    combatants = [
        {
            "name": seen["name"],
            "kind": seen["kind"],
            "side": seen["side"],
            "sheet": _sheet(client, path, seen["id"]),
            "gauges": {gauge["id"]: gauge["value"] for gauge in seen["gauges"]},
            "conditions": [
                {name: condition[name] for name in ("id", "level", "label", "modifiers")}
                for condition in seen["conditions"]
                if condition["until"] is None
            ],
        }
        for seen in client.get(path).json()["combatants"]
        if seen["status"] != "dead"
    ]
    return {"rules": rules, "combatants": combatants}


def _sheet(client: httpx.Client, encounter_path: str, id: str) -> Any:
    return client.get(f"{encounter_path}/combatants/{quote(id, safe='')}/sheet").json()["sheet"]
