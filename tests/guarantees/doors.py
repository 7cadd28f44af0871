"""Every way in, and who may take it. A route or a root field that is not here fails a test."""

import json
import re
from typing import NamedTuple

from graphql import get_named_type

from tests.graphql.selections import as_input, everything
from tests.rest.table import SHEET

ADMIN = {"admin"}
GM = {"gm"}
OWNER = GM | {"player"}
PLAYERS = OWNER | {"rival"}
SEATED = PLAYERS | {"spectator"}
ANY_SEAT = SEATED | {"stranger"}
ANYONE = ANY_SEAT | {"admin", "nobody"}
KIND = {"kind": "advantage"}


class Door(NamedTuple):
    method: str
    path: str
    field: str | None
    """GraphQL's, if it has one."""
    allowed: set[str]
    body: dict | None = None

    @property
    def ids(self):
        return re.findall(r"{(\w+)_id}", self.path)

    def address(self, ids):
        return "/v1" + self.path.format(**{f"{name}_id": id for name, id in ids.items()}, **KIND)

    def document(self, schema, ids, body, *, whole=False):
        """The same call as a GraphQL query, and its variables."""
        kind, field = next(
            (kind, root.fields[self.field])
            for kind, root in roots_of(schema).items()
            if self.field in root.fields
        )
        given = KIND | {name: ids[name] for name in self.ids} | (body or {})
        given |= {"id": ids[self.ids[-1]] if self.ids else None, "file": json.dumps(body)}
        if "/library" in self.path:
            given["rules"] = given["file"]
        used = {name: argument.type for name, argument in field.args.items() if name in given}
        declared = ", ".join(f"${name}: {type}" for name, type in used.items())
        passed = ", ".join(f"{name}: ${name}" for name in used)
        selection = everything(schema, get_named_type(field.type).name)
        if selection and not whole:
            selection = "{ __typename }"
        call = f"({declared}) {{ {self.field}({passed})" if used else f"{{ {self.field}"
        variables = {name: as_input(given[name], type) for name, type in used.items()}
        return f"{kind} {call} {selection} }}", variables


def roots_of(schema):
    kinds = ("query", "mutation", "subscription")
    return {kind: getattr(schema, f"{kind}_type") for kind in kinds}


C, E = "/campaigns/{campaign_id}", "/encounters/{encounter_id}"
SEAT, CHARACTER = C + "/seats/{seat_id}", C + "/characters/{character_id}"
WEBHOOK = C + "/webhooks/{webhook_id}"
SERVICE_WEBHOOK = "/webhooks/{service_webhook_id}"
ENTRY = C + "/library/{kind}/{entry_id}"
NAME = {"name": "Another"}
PC = NAME | {"kind": "pc", "sheet": SHEET}
HIDA = {"family": "crab_hida", "school": "crab_hida_bushi_school", "skills": ["battle"]}
CHOICES = {"creation": {"game": "l5r4", **HIDA}}
BUILT = NAME | CHOICES | {"kind": "pc"}
UNSPENT = {"sheet": SHEET}
ROLL = {"command": {"type": "roll", "formula": "2d6", "target_number": 7}}

DOORS = [
    Door("GET", "/games", "games", ANYONE),
    Door("GET", "/games/{game_id}", "game", ANYONE),
    Door("GET", "/games/{game_id}/library", "gameLibrary", ANYONE),
    Door("GET", "/games/{game_id}/library/{kind}/{entry_id}", "gameLibraryEntry", ANYONE),
    Door("GET", "/games/{game_id}/vocabulary", "gameVocabulary", ANYONE),
    Door("GET", "/me", "me", ANY_SEAT),
    Door("POST", "/qr", None, ANY_SEAT, {"text": "A link"}),
    Door("POST", "/campaigns", "createCampaign", ADMIN, NAME | {"rules": {"game": "l5r4"}}),
    Door("GET", "/campaigns", "campaigns", ADMIN),
    Door("POST", "/campaigns/import", None, ADMIN),
    Door("POST", C + "/tokens", "recoverCampaign", ADMIN),
    Door("GET", C, "campaign", SEATED | ADMIN),
    Door("PATCH", C, "editCampaign", GM, NAME),
    Door("DELETE", C, "deleteCampaign", GM | ADMIN),
    Door("GET", C + "/export", None, GM | ADMIN),
    Door("GET", C + "/stream", "campaignUpdates", SEATED),
    Door("POST", C + "/seats", "createSeat", GM, NAME | {"role": "gm"}),
    Door("GET", C + "/seats", "seats", GM),
    Door("GET", SEAT, "seat", GM),
    Door("PATCH", SEAT, "editSeat", GM, {"dice": "manual"}),
    Door("DELETE", SEAT, "revokeSeat", GM),
    Door("POST", SEAT + "/tokens", "createToken", OWNER),
    Door("GET", SEAT + "/tokens", "tokens", OWNER),
    Door("DELETE", SEAT + "/tokens/{token_id}", "revokeToken", OWNER),
    Door("POST", SEAT + "/codes", "createCode", OWNER, {}),
    Door("POST", "/join", "join", ANYONE, {"code": "K7M-4PX-W2D"}),
    Door("GET", C + "/presence", "presence", GM),
    Door("POST", C + "/characters", "createCharacter", PLAYERS, PC),
    Door("POST", C + "/characters/import", "importCharacter", PLAYERS, PC),
    Door("POST", C + "/characters/creation", "buildCharacter", PLAYERS, BUILT),
    Door("POST", C + "/characters/creation/preview", "previewCharacter", PLAYERS, CHOICES),
    Door("POST", C + "/characters/advancement/preview", "previewAdvancement", PLAYERS, UNSPENT),
    Door("POST", CHARACTER + "/advancement", "advanceCharacter", OWNER, {"buy": ["ring.void"]}),
    Door("GET", C + "/characters", "characters", SEATED),
    Door("GET", CHARACTER, "character", SEATED),
    Door("PATCH", CHARACTER, "editCharacter", OWNER, NAME),
    Door("GET", CHARACTER + "/sheet/view", "characterSheetView", SEATED),
    Door("POST", CHARACTER + "/rolls", "rollForCharacter", OWNER, ROLL),
    Door("DELETE", CHARACTER, "deleteCharacter", GM),
    Door("POST", C + "/library", "createLibraryEntry", GM, {"kind": "kata"}),
    Door("POST", C + "/library/import", "importLibrary", GM, {"kind": "kata"}),
    Door("POST", C + "/library/preview", "previewLibraryEntry", GM, {"kind": "kata"}),
    Door("GET", C + "/library", "library", SEATED),
    Door("GET", ENTRY, "libraryEntry", SEATED),
    Door("PUT", ENTRY, "replaceLibraryEntry", GM, {"label": "Another"}),
    Door("DELETE", ENTRY, "deleteLibraryEntry", GM),
    Door("GET", C + "/bestiary", "bestiary", GM),
    Door("POST", C + "/bestiary/preview", "previewFoes", GM, {"text": json.dumps(PC)}),
    Door("POST", E + "/simulation", "simulation", GM, {"fights": 1, "party": True}),
    Door("POST", C + "/encounters", "createEncounter", GM, NAME),
    Door("GET", C + "/encounters", "encounters", SEATED),
    Door("GET", E, "encounter", SEATED),
    Door("PATCH", E, "editEncounter", GM, NAME),
    Door("DELETE", E, "deleteEncounter", GM),
    Door("POST", E + "/commands", "command", PLAYERS, ROLL),
    Door("POST", E + "/odds", "odds", PLAYERS, ROLL),
    Door("POST", E + "/odds/form", "formOdds", PLAYERS, {"commands": [ROLL["command"]]}),
    Door("GET", E + "/actions", "actions", SEATED),
    Door("GET", E + "/combatants/{combatant_id}/sheet", "sheet", OWNER),
    Door("GET", E + "/combatants/{combatant_id}/sheet/view", "combatantSheetView", SEATED),
    Door("GET", E + "/history", "history", SEATED),
    Door("GET", E + "/report", "report", SEATED),
    Door("GET", E + "/stream", "updates", SEATED),
    Door("POST", C + "/webhooks", "createWebhook", GM, {"role": "gm"}),
    Door("GET", C + "/webhooks", "webhooks", GM),
    Door("GET", WEBHOOK, "webhook", GM),
    Door("PATCH", WEBHOOK, "editWebhook", GM, {"role": "gm"}),
    Door("DELETE", WEBHOOK, "deleteWebhook", GM),
    Door("POST", "/webhooks", "createServiceWebhook", ADMIN, {"role": "gm"}),
    Door("GET", "/webhooks", "serviceWebhooks", ADMIN),
    Door("GET", SERVICE_WEBHOOK, "serviceWebhook", ADMIN),
    Door("PATCH", SERVICE_WEBHOOK, "editServiceWebhook", ADMIN, {"role": "gm"}),
    Door("DELETE", SERVICE_WEBHOOK, "deleteServiceWebhook", ADMIN),
    Door("POST", C + "/discord/codes", "createDiscordCode", PLAYERS, {}),
    Door("GET", C + "/discord/links", "discordLinks", GM),
    Door("DELETE", C + "/discord/links/{link_id}", "deleteDiscordLink", GM),
]
