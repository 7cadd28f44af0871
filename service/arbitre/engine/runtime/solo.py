"""A stored character in a scene of their own, which is thrown away afterwards."""

from random import Random

from msgspec.structs import replace

from arbitre.engine.characters import StoredCharacter
from arbitre.engine.commands.rolls import FreeRoll
from arbitre.engine.commands.roster import SIDES
from arbitre.engine.encoding.slots import AnyRules
from arbitre.engine.errors import Invalid, Refusal
from arbitre.engine.game import Game
from arbitre.engine.runtime import continuity, referee
from arbitre.engine.runtime.batch import BatchRunner
from arbitre.engine.runtime.context import SYSTEM_RANDOM, Context
from arbitre.engine.runtime.referee import Decision
from arbitre.engine.runtime.request import Request
from arbitre.engine.state import Encounter
from arbitre.engine.steps import Command
from arbitre.engine.texts import Text
from arbitre.engine.viewer import Viewer


def scene_of(game: Game, rules: AnyRules, character: StoredCharacter) -> Encounter:
    """Their combatant has their id, and takes the default of any prompt."""
    combatant = continuity.new_combatant(
        game,
        rules,
        character.sheet,
        character.carried,
        id=character.id,
        name=character.name,
        kind=character.kind,
        side=SIDES[character.kind],
        seat=character.seat,
        character=character.id,
        auto=True,
    )
    return replace(referee.open_encounter(game, rules).state, combatants={character.id: combatant})


def roll_alone(
    game: Game, scene: Encounter, command: Command, sender: Viewer, random: Random = SYSTEM_RANDOM
) -> Decision:
    """Make a check or a free roll. Nothing is kept, so nothing may be spent on it."""
    if not isinstance(command, (game.check_type, FreeRoll)):
        raise Invalid("/command/type", Text("error.checks_only"))
    request, context = Request(command=command), Context(sender=sender, random=random)
    try:
        paid = BatchRunner(game, scene, request, context).rehearse(command).state
    except Invalid as invalid:
        raise invalid.under("/command") from None
    if _lasting(game, paid) != _lasting(game, scene):
        raise Refusal("core.unrecorded")
    return referee.decide(game, scene, request, context)


def _lasting(game: Game, scene: Encounter) -> list[StoredCharacter]:
    everyone = scene.combatants.values()
    return [continuity.stored_character(game, scene.rules, each) for each in everyone]
