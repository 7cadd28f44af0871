"""What a combatant, or the GM, might do. The engine keeps what the rules accept."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from typing import Any

from arbitre.engine import (
    Alike,
    Game,
    Offer,
    Several,
    Text,
    activation_offers,
    label,
    option_labels,
)
from arbitre.games.l5r4.abilities.activating import Activate
from arbitre.games.l5r4.abilities.effects import EFFECTS
from arbitre.games.l5r4.advancement.offers import advance_offers
from arbitre.games.l5r4.duels.stages import Duel
from arbitre.games.l5r4.equipment import WeaponStats
from arbitre.games.l5r4.fighting.actions import has_anyone_acted, is_able
from arbitre.games.l5r4.fighting.aiming import ATTACK_STATS, usual_formula
from arbitre.games.l5r4.fighting.attacks import Attack
from arbitre.games.l5r4.fighting.fear import Frighten
from arbitre.games.l5r4.fighting.grapples import Grapple, grappling_weapon
from arbitre.games.l5r4.fighting.guards import GUARD_STATS, Guard
from arbitre.games.l5r4.fighting.hazards import Fall, Rescue, Swim, is_under_water
from arbitre.games.l5r4.fighting.healing import Meditate, Treat
from arbitre.games.l5r4.fighting.maneuvers import MANEUVERS, prices
from arbitre.games.l5r4.fighting.movement import (
    ROUGH_TERRAINS,
    BreakFree,
    Mount,
    Move,
    StandUp,
    metres_left,
)
from arbitre.games.l5r4.fighting.rounds import Delay
from arbitre.games.l5r4.fighting.stances import STANCES, SetStance
from arbitre.games.l5r4.fighting.weapons import Ready, in_off_hand, name_of, weapons_of, wielded
from arbitre.games.l5r4.magic import offers as magic
from arbitre.games.l5r4.offering import efforts, open_choice, raises, with_purchases, with_skills
from arbitre.games.l5r4.social import opposition
from arbitre.games.l5r4.social.offers import social_offers
from arbitre.games.l5r4.spelling import SKILL_NAMES
from arbitre.games.l5r4.standing import offers as standing
from arbitre.games.l5r4.state import Encounter, Fighter
from arbitre.games.l5r4.void import SpendVoid


def offers(game: Game, state: Encounter, actor: Fighter) -> Iterator[Offer]:
    if actor.status != "up":
        return
    fighting = state.phase == "combat"
    if is_able(actor) and (not fighting or state.is_active(actor.id) or actor.hidden):
        if fighting:
            yield from _attacks(state, actor)
        yield Offer(SetStance, main=True, stance=STANCES)
        if actor.state.round.lapsed_defense is not None:
            title, needs = Text("offer.l5r4.keep_defense"), ("keep_roll",)
            yield Offer(SetStance, title=title, needs=needs, stance="full_defense", keep_roll=...)
        yield from _remedies(state, actor)
        if fighting:
            yield from _footwork(state, actor)
        yield from social_offers(state, actor)
        yield from _pursuits(state, actor)
    yield from magic.offers(state, actor)
    yield from _activations(game, state, actor)
    yield from advance_offers(state, actor)
    yield from standing.offers(state, actor)
    if actor.gauges["void"]:
        yield from _void_uses(state, actor)


def gm_offers(state: Encounter) -> Iterator[Offer]:
    living = [fighter for fighter in state.combatants.values() if fighter.status != "dead"]
    yield Offer(Frighten, targets=Several(living), source=living)
    yield from magic.gm_offers(state)
    yield Offer(
        Fall,
        target=Alike({each.id: each.name for each in living}),
        metres=range(101),
        extra=range(101),
    )
    yield from standing.gm_offers(state)


def _attacks(state: Encounter, actor: Fighter) -> Iterator[Offer]:
    foes = sorted(state.foes(actor), key=lambda foe: foe.status != "up")
    held = wielded(actor)
    weapons = {weapon.id: name_of(weapon) for weapon in (held, *weapons_of(actor).values())}
    skills = (weapon.skill for weapon in (held, *weapons_of(actor).values()))
    subjects = with_skills(filter(None, (*skills, "athletics", "jiujutsu")))
    fields = efforts(actor, "attack", *ATTACK_STATS, subjects=subjects)
    fields["raises"] = raises(actor)
    # What a knockdown takes depends on the target's build.
    builds = defaultdict(list)
    for foe in foes:
        builds[foe.sheet.nature.huge, foe.sheet.nature.four_legged].append(foe)
    alike = len(builds) <= 1
    maneuvers = [id for id in MANEUVERS if alike or id != "knockdown"]
    fields |= {"target": foes, "maneuvers": Several(maneuvers)}
    attack = Offer(Attack, main=not actor.state.prayer, weapon=weapons, **fields, **_flight(held))
    attack.hinting(
        defaults={"weapon": held.id}, formula=partial(usual_formula, state.rules, actor, held)
    )
    attack = _priced(attack, actor, foes)
    yield from SKILL_NAMES.tied_offers(attack, actor, ("attack", "damage"), "weapon", held.skill)
    if second := in_off_hand(actor):
        # An ability may allow it when no other attack is left.
        title, fields = Text("offer.l5r4.off_hand_attack"), fields | _flight(second)
        offer = Offer(Attack, title=title, main=True, needs=("off_hand",), off_hand=..., **fields)
        yield _priced(offer, actor, foes)
    for targets in () if alike else builds.values():
        title, knockdown = label("maneuvers", "knockdown"), Several(["knockdown"])
        yield Offer(Attack, title=title, needs=("maneuvers",), target=targets, maneuvers=knockdown)
    start = Text("offer.l5r4.grapple")
    fields = efforts(actor, "attack", subjects=subjects)
    if hook := grappling_weapon(actor):
        fields["weapon"] = {hook.id: name_of(hook)}
    yield Offer(Grapple, title=start, needs=("target",), action="start", target=foes, **fields)
    if hold := state.shared.hold_of(actor.id):
        others = [state[id] for id in hold.members if id != actor.id and not state[id].hidden]
        yield Offer(Grapple, main=True, action=["hit", "throw", "break", "pass"], target=others)


def _priced(attack: Offer, actor: Fighter, foes: list[Fighter]) -> Offer:
    maneuvers = prices(actor, foes[0]) if foes else {}
    return attack.hinting(budget="raises", prices={"maneuvers": maneuvers})


def _flight(weapon: WeaponStats) -> dict[str, Any]:
    if weapon.is_ranged:
        return {"distance": ..., "arrow": ...} if weapon.is_bow else {"distance": ...}
    return {"thrown": ...} if weapon.throw_range else {}


def _void_uses(state: Encounter, actor: Fighter) -> Iterator[Offer]:
    if state.phase != "combat":
        yield Offer(SpendVoid, use=["skill"])
    elif has_anyone_acted(state):
        yield Offer(SpendVoid, use=["act", "skill"])
    else:
        yield Offer(SpendVoid, use=["armor", "initiative", "act", "skill"])
        swap, allies = Text("offer.l5r4.swap"), state.allies(actor)
        yield Offer(SpendVoid, title=swap, needs=("target",), use="swap", target=allies)


def _remedies(state: Encounter, actor: Fighter) -> Iterator[Offer]:
    if actor.has("prone"):
        yield Offer(StandUp, main=True)
    if actor.has("entangled"):
        yield Offer(BreakFree, main=True, **efforts(actor, "check", "contest"))
    if sunk := [other for other in state.others(actor) if is_under_water(other)]:
        yield Offer(Rescue, main=True, target=sunk)


def _footwork(state: Encounter, actor: Fighter) -> Iterator[Offer]:
    yield Offer(Move, metres=range(1, int(metres_left(state, actor)) + 1))
    for terrain in ROUGH_TERRAINS:
        metres = range(1, int(metres_left(state, actor, terrain)) + 1)
        title = Text(f"offer.l5r4.move.{terrain}")
        yield Offer(Move, title=title, needs=("terrain",), terrain=terrain, metres=metres)
    if actor.sheet.rank("stealth"):
        metres = range(1, int(metres_left(state, actor, stealthy=True)) + 1)
        title = Text("offer.l5r4.move.stealthy")
        yield Offer(Move, title=title, needs=("stealthy",), stealthy=..., metres=metres)
    options = option_labels(EFFECTS.options(actor), *GUARD_STATS)
    fields: dict[str, Any] = {"use": Several(options)} if options else {}
    yield Offer(Guard, target=state.allies(actor), **fields)
    yield Offer(Delay)


def _pursuits(state: Encounter, actor: Fighter) -> Iterator[Offer]:
    others = state.others(actor)
    weapons = {id: name_of(weapon) for id, weapon in weapons_of(actor).items()}
    yield Offer(Ready, weapon=weapons)
    if len(actor.sheet.weapons) > 1 or in_off_hand(actor) or wielded(actor).size == "small":
        title = Text("offer.l5r4.off_hand")
        yield Offer(Ready, title=title, needs=("off_hand",), weapon=weapons, off_hand=...)
    if actor.has("mounted"):
        yield Offer(Mount, title=Text("offer.l5r4.dismount"), needs=("dismount",), dismount=...)
    elif actor.sheet.rank("horsemanship"):
        yield Offer(Mount)
    yield Offer(
        Treat, target=[*others, actor], raises=raises(actor), **efforts(actor, "check", "healing")
    )
    yield Offer(Meditate)
    yield Offer(Swim, main=actor.has("sinking"), **efforts(actor, "swim"))
    yield Offer(Duel, target=others, ask_npcs=...).hinting(defaults={"ask_npcs": "true"})


def _activations(game: Game, state: Encounter, actor: Fighter) -> Iterator[Offer]:
    for activation, offer in activation_offers(game, state, actor, Activate):
        test = activation.roll
        # The GM is offered all that is theirs to judge, unless it is given no choices.
        idle = (
            *(() if test else ("modifiers",)),
            *(() if test and test.against else opposition.FIELDS),
        )
        offer.fields |= dict.fromkeys(idle, ()) | open_choice(actor, activation)
        if test:
            offer.fields |= efforts(actor, test.purpose or "check", "contest")
            offer.fields["raises"] = raises(actor)
            offer.fields |= {"ask_rival": ...} if test.against else {}
            offer.hinting(purposes=("contest" if test.against else test.purpose or "check",))
        yield with_purchases(offer, activation)
