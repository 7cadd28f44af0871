"""What each combatant, and the GM, might do."""

from collections.abc import Iterator
from typing import Any

from arbitre.engine import Offer, Several, Text, label, optional_modifiers
from arbitre.games.lames import effects, hands, rondes
from arbitre.games.lames.advancement import Advance, Award, improved
from arbitre.games.lames.assaults import NextAssault, NextRonde
from arbitre.games.lames.cards import FACES, lowest_first
from arbitre.games.lames.care import Treat
from arbitre.games.lames.checks import Check
from arbitre.games.lames.distance import FARTHEST, Move
from arbitre.games.lames.dying import Finish
from arbitre.games.lames.fighters import attacks_left, distance
from arbitre.games.lames.levels import price_of, title_of
from arbitre.games.lames.melee import Attack, Press, Strike
from arbitre.games.lames.sheet import FENCING, NAMES, RANGED
from arbitre.games.lames.shooting import Shoot, ranged_weapons
from arbitre.games.lames.skills import OCCULTISM, SKILLS, as_listed, own_skills
from arbitre.games.lames.state import Encounter, Fighter
from arbitre.games.lames.techniques import AIMED, FireBotte, UseFeint

_SCENE = range(-10, 11)


def for_fighter(state: Encounter, actor: Fighter) -> Iterator[Offer]:
    if state.phase == "combat":
        yield from _attacks(state, actor)
        yield from _techniques(state, actor)
        yield from _cards(state, actor)
        yield from _steps(actor)
    else:
        yield Offer(Move, to=_SCENE)
        yield from _advances(state, actor)
    yield from _checks(state, actor)
    yield Offer(Treat, target=[*state.allies(actor), actor], **_use(actor, "check"))
    yield Offer(Finish, target=[foe for foe in state.foes(actor) if foe.status == "down"])


def for_gm(state: Encounter) -> Iterator[Offer]:
    lineup = state.lineup()
    if any(rondes.strike_targets(state, fighter) for fighter in lineup):
        yield Offer(Press, main=True)
    yield Offer(NextRonde, main=True)
    yield Offer(NextAssault)
    yield Offer(rondes.SetLead, target=[fighter for fighter in lineup if not fighter.sheet.extra])
    fencers = [fighter for fighter in state.combatants.values() if not fighter.sheet.extra]
    yield Offer(Award, title=Text("offer.award_unity"), needs=("unity",), unity=range(1, 21))
    yield Offer(
        Award,
        title=Text("offer.award_experience"),
        needs=("experience",),
        experience=range(1, 101),
        targets=Several(fencers),
    )


def _checks(state: Encounter, actor: Fighter) -> Iterator[Offer]:
    skills = [*(as_listed(actor.sheet, id) for id in SKILLS), FENCING]
    usual: dict[str, Any] = {"quick": ..., **_use(actor, "check")}
    alone: dict[str, Any] = {**usual, "against_skill": []}
    check = Offer(Check, main=state.phase == "scene", needs=("skill",), skill=skills, **alone)
    yield from NAMES.tied_offers(check, actor, ("check",), "skill", skills[0])
    if any(skill.id == OCCULTISM for skill in actor.sheet.skills):
        title = label("skill", OCCULTISM)
        yield Offer(Check, title=title, needs=("skill",), skill=OCCULTISM, suit=..., **alone)
    rivals = state.others(actor)
    if own := own_skills(actor.sheet):
        title = Text("offer.other_skill")
        other = Offer(
            Check, title=title, needs=("other_skill",), other_skill=own, against=rivals, **usual
        )
        yield from NAMES.tied_offers(other, actor, ("check",), "other_skill", next(iter(own)))
    answers: dict[str, Text | str] = {id: label("skill", id) for id in (*SKILLS, FENCING)}
    for rival in rivals:
        answers |= own_skills(rival.sheet)
    yield Offer(
        Check,
        title=Text("offer.opposed"),
        needs=("skill", "against"),
        skill=skills,
        against=rivals,
        against_skill=answers,
        difficulty=[],
        **usual,
    )


def _attacks(state: Encounter, actor: Fighter) -> Iterator[Offer]:
    foes, using = state.foes(actor), _use(actor, "attack", "damage")
    black = effects.attack_cards(actor)[::-1]
    if actor.sheet.extra:
        yield Offer(
            Strike, main=True, target=foes, attacks=range(1, min(2, attacks_left(actor)) + 1)
        )
    elif black:
        melee = [weapon.id for weapon in actor.sheet.weapons if weapon.kind not in RANGED]
        options: dict[str, Any] = {
            "push": Several({card: Text(f"card.{card}") for card in black}, most=len(black) - 1),
            "weapon": melee if len(melee) > 1 else [],
            **using,
        }
        splits = foes if len(foes) > 1 and FACES[black[0]].is_figure else []
        attack = Offer(Attack, main=True, target=foes, card=black, second_target=splits, **options)
        yield attack.hinting(defaults={"card": black[0]})
        close = [foe for foe in foes if distance(actor, foe) == 1]
        for position in sorted({foe.state.position for foe in close}):
            yield Offer(
                Attack,
                title=Text("offer.lunge", position=position),
                needs=("to",),
                target=[foe for foe in close if foe.state.position == position],
                card=black,
                to=range(position, position + 1),
                **options,
            )
    else:
        # It is refused, and so tells why.
        yield Offer(Attack, main=True, target=foes)
    if ranged := [weapon.id for weapon in ranged_weapons(actor)]:
        yield Offer(Shoot, target=foes, weapon=ranged, **_use(actor, "attack", "check", "damage"))


def _techniques(state: Encounter, actor: Fighter) -> Iterator[Offer]:
    foes = state.foes(actor)
    feints = actor.sheet.feints
    names = {
        feint.id: Text("offer.technique", name=feint.name, effect=feint.effect.kind)
        for feint in feints
    }
    yield Offer(UseFeint, feint=names)
    at_foes = {one.id: names[one.id] for one in feints if one.effect.kind in effects.ON_THE_TARGET}
    if at_foes and len(foes) > 1:
        title = Text("offer.aimed_feint")
        yield Offer(UseFeint, title=title, needs=("target",), feint=at_foes, target=foes)
    for botte in actor.sheet.bottes:
        aimed = botte.effect.kind in AIMED
        yield Offer(
            FireBotte,
            title=Text("offer.botte", name=botte.name),
            main=True,
            needs=("target",) if aimed else (),
            botte={botte.id: Text("offer.technique", name=botte.name, effect=botte.effect.kind)},
            target=foes if aimed else [],
        )


def _cards(state: Encounter, actor: Fighter) -> Iterator[Offer]:
    allies = state.allies(actor)
    hand = {card: Text(f"card.{card}") for card in lowest_first(actor.state.hand)}
    yield Offer(hands.DigDeep)
    yield Offer(hands.CatchBreath, cards=Several(hand, most=min(len(hand), hands.breath(actor))))
    yield Offer(hands.SpendUnity, target=allies)
    for ally in allies:
        if most := min(len(hand), hands.gifts_left(actor, ally)):
            title, cards = Text("offer.give_cards", target=ally), Several(hand, most=most)
            yield Offer(hands.GiveCards, title=title, target=[ally], cards=cards)


def _steps(actor: Fighter) -> Iterator[Offer]:
    for to in (actor.state.position - 1, actor.state.position + 1):
        if abs(to) <= FARTHEST:
            yield Offer(Move, title=Text("offer.step", position=to), to=range(to, to + 1))


def _advances(state: Encounter, actor: Fighter) -> Iterator[Offer]:
    sheet = actor.sheet
    if sheet.extra:
        return
    subjects = {
        "skill": [FENCING, *SKILLS, *own_skills(sheet)],
        "relation": [ally.name for ally in state.allies(actor) if not ally.sheet.extra],
        "contact": [contact.id for contact in sheet.contacts],
        "district": [district.id for district in sheet.districts],
    }
    purses = {"experience": sheet.experience, "unity": (state.pools or {}).get(hands.UNITY)}
    for pay in (pay for pay, points in purses.items() if points):
        for kind, ids in subjects.items():
            title = Text(f"offer.advance.{kind}", pay=pay)
            levels = {id: _next_level(state, actor, kind, id, pay) for id in ids}
            yield Offer(Advance, title=title, kind=kind, id=levels, pay=pay)
    if sheet.experience >= 5 and actor.status != "dead":
        yield Offer(
            Advance,
            title=Text("offer.learn"),
            needs=("technique",),
            kind=["feint", "botte"],
            pay="experience",
        )


def _next_level(state: Encounter, actor: Fighter, kind: str, id: str, pay: str) -> Text:
    _, name, level = improved(state, actor, kind, id)
    price = Text(f"price.{pay}", points=price_of(kind, level, pay))
    return Text("offer.level", name=title_of(kind, name), level=level, price=price)


def _use(actor: Fighter, *purposes: str) -> dict[str, Any]:
    return {"use": Several(optional_modifiers(actor, *purposes))}
