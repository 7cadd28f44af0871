"""How dangerous an encounter is: the simulator, a bounded batch at a time."""

import asyncio
import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Annotated

from msgspec import Meta

from arbitre.app.auth.access import Access
from arbitre.app.auth.callers import Caller
from arbitre.app.concurrency import SIMULATIONS, OutOfTime, Pace, run_in_thread
from arbitre.app.problems import RateLimited, Unavailable, missing
from arbitre.app.state.campaign_cache import CampaignContext
from arbitre.app.state.characters import is_dead, stored_character
from arbitre.app.state.preparation import Preparation
from arbitre.app.state.repository import EncounterRepository
from arbitre.engine.characters import StoredCharacter
from arbitre.engine.commands.combat import StartCombat
from arbitre.engine.errors import Closed, Invalid, TooLarge
from arbitre.engine.records import Record, about
from arbitre.engine.runtime import continuity
from arbitre.engine.state import Encounter
from arbitre.engine.texts import Text
from arbitre.simulation.fights import Outcome, dice_of, play, standing
from arbitre.simulation.rehearsal import before_the_fight
from arbitre.simulation.tally import Simulation, tally
from arbitre.store import Store
from arbitre.store.rows import CharacterRow, EncounterRow

MOST_FIGHTS = 100
MOST_FIGHTERS = 40
MOST_AT_ONCE = 4
BATCH_SECONDS = 0.25
"""Seconds of processor after which a batch begins no other fight."""
MOST_SECONDS = 3.0
"""Seconds of processor after which the fight under way is given up."""

_Number = Annotated[int, Meta(ge=0, le=1_000_000_000)]


class SimulationRequest(Record):
    """Which fights to play. One seed and one number always give the same fight."""

    fights: Annotated[int, Meta(ge=1, le=MOST_FIGHTS), about("The most to play.")] = MOST_FIGHTS
    seed: Annotated[_Number | None, about("By default, a random one.")] = None
    first: Annotated[_Number, about("The number of the first: the last batch's `next`.")] = 0
    party: Annotated[
        bool | None,
        about("Whether every living pc takes part. By default, those that a draft waits for do."),
    ] = None


@dataclass(frozen=True)
class Simulations:
    """The use case that plays an encounter many times, and stores nothing."""

    _store: Store
    _access: Access
    _repository: EncounterRepository
    _busy: set[str] = field(default_factory=set)
    """The campaigns that have a batch running or waiting in this process."""

    async def run(self, caller: Caller, id: str, request: SimulationRequest) -> Simulation:
        context, head = await self._access.encounter(caller, id, gm=True)
        if not context.game.has_tactics:
            raise Invalid("", Text("service.simulation.no_tactics"))
        if head.phase == "closed":
            raise Closed(Text("error.closed"))
        self._check_room(context.id)
        state = (await self._repository.latest(context.codec, head)).state
        rows = await self._awaited(context, id, request.party)
        holders = await self._holders(context, rows)
        work = partial(_simulate, caller, context, state, rows, holders, request)
        return await self._in_turn(context.id, work)

    async def _awaited(
        self, context: CampaignContext, id: str, party: bool | None
    ) -> list[CharacterRow]:
        """The pcs that a `PATCH` with this `party` would look at, were it to show the encounter."""
        if (row := await self._store.one(EncounterRow, id=id)) is None:
            raise missing("encounter")
        plan = Preparation.of(row) if party is None else Preparation(party=party)
        if not plan.party:
            return []
        pcs = await self._store.all(CharacterRow, campaign_id=context.id, kind="pc")
        return [pc for pc in pcs if pc.encounter_id != id and pc.id not in plan.dismissed]

    async def _holders(
        self, context: CampaignContext, rows: Sequence[CharacterRow]
    ) -> list[Encounter]:
        ids = {row.encounter_id for row in rows if row.encounter_id}
        _check_size(len(ids))
        heads = filter(None, (await self._store.heads.encounters(ids)).values())
        return [(await self._repository.latest(context.codec, head)).state for head in heads]

    def _check_room(self, campaign: str) -> None:
        if campaign in self._busy:
            raise RateLimited(Text("service.simulation.one_at_a_time"))
        if len(self._busy) >= MOST_AT_ONCE:
            raise Unavailable(Text("service.simulation.full"))

    async def _in_turn(self, campaign: str, work: Callable[[], Simulation]) -> Simulation:
        """The place is held until the thread is done, even if the caller has gone."""
        self._check_room(campaign)
        self._busy.add(campaign)
        running = run_in_thread(work, SIMULATIONS)
        running.add_done_callback(lambda _: self._busy.discard(campaign))
        return await asyncio.shield(running)


def _simulate(
    caller: Caller,
    context: CampaignContext,
    state: Encounter,
    rows: Sequence[CharacterRow],
    holders: Sequence[Encounter],
    request: SimulationRequest,
) -> Simulation:
    game, pace = context.game, Pace(MOST_SECONDS)
    seed = secrets.randbelow(1_000_000) if request.seed is None else request.seed
    present = sum(each.status != "dead" for each in state.combatants.values())
    outcomes: list[Outcome] = []
    with suppress(OutOfTime):
        party = _as_they_are(context, rows, holders, pace)
        _check_size(present + len(party))
        with caller.translating(game):
            scene = before_the_fight(game, state, party)
        if len(standing(scene)) < 2:
            raise Invalid("", Text("service.simulation.one_side"))
        fight = partial(play, game, scene, StartCombat(), pause=pace.rest)
        for number in range(request.first, request.first + request.fights):
            with caller.translating(game):
                outcomes.append(fight(dice_of(seed, number)))
            if pace.spent > BATCH_SECONDS:
                break
    if not outcomes:
        raise TooLarge(Text("service.simulation.too_long"))
    return tally(scene, outcomes, game.texts[caller.language], seed=seed, first=request.first)


def _as_they_are(
    context: CampaignContext, rows: Sequence[CharacterRow], holders: Sequence[Encounter], pace: Pace
) -> list[StoredCharacter]:
    """The living among these pcs. One that an encounter holds is newer there than in its row."""
    held = {
        combatant.character: continuity.stored_character(context.game, holder.rules, combatant)
        for holder in holders
        for combatant in holder.combatants.values()
        if combatant.claimed
    }
    living = []
    for row in rows:
        pace.rest()
        if not is_dead(context, pc := held.get(row.id) or stored_character(context, row)):
            living.append(pc)
    return living


def _check_size(count: int) -> None:
    if count > MOST_FIGHTERS:
        raise TooLarge(Text("service.simulation.crowd", most=MOST_FIGHTERS), limit=MOST_FIGHTERS)
