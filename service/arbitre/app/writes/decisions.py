"""Puts a request to the engine, and makes the entry that records its decision."""

from functools import partial
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from arbitre.app.auth.callers import Caller
from arbitre.app.concurrency import is_crowded, run_in_thread_if
from arbitre.app.resources import Refused
from arbitre.app.state.campaign_cache import CampaignContext
from arbitre.app.state.library import own_entries
from arbitre.app.state.preparation import was_never_shown
from arbitre.app.state.repository import EncounterRepository, EncounterVersion
from arbitre.app.state.stored import to_json
from arbitre.app.writes.sizes import check_growth, entry_text
from arbitre.engine.commands.log import Close
from arbitre.engine.commands.roster import Leave
from arbitre.engine.errors import Problem, Refusal
from arbitre.engine.runtime import referee
from arbitre.engine.runtime.context import Context
from arbitre.engine.runtime.request import Request
from arbitre.engine.state import Encounter
from arbitre.engine.visibility.sight import Sight
from arbitre.engine.visibility.waiting import Seating
from arbitre.store import Head, Store
from arbitre.store.rows import EntryRow

_LONG_BATCH = 4


class Submission(Struct, frozen=True):
    """A request, who sent it, and its idempotency key."""

    caller: Caller
    request: Request
    key: str | None = None
    digest: bytes | None = None

    @property
    def seat_id(self) -> str:
        return self.caller.require_membership().seat.id


class LoadedEncounter(NamedTuple):
    """An encounter and its campaign, as last seen."""

    context: CampaignContext
    head: Head
    state: Encounter

    @property
    def awaits_pools(self) -> bool:
        """Whether it takes the party's pools as soon as they are free."""
        if self.state.holds_pools or not self.context.game.pools:
            return False
        return any(combatant.claimed for combatant in self.state.combatants.values())

    def is_same_as(self, other: "LoadedEncounter") -> bool:
        """Whether what was decided on one holds for the other."""
        return self.state is other.state and self.head.revision == other.head.revision

    def seen_by(self, caller: Caller) -> Sight:
        return Sight(self.context.game, self.state, caller.viewer, caller.language)


class Commit(NamedTuple):
    """One entry of a log, with the encounter as it leaves it."""

    head: Head
    entry: EntryRow
    result: EncounterVersion
    seating: Seating


class PendingCommit(NamedTuple):
    """An accepted request that is not stored yet, and the state that it was decided on."""

    basis: LoadedEncounter
    decision: referee.Decision
    commit: Commit


async def decide(
    store: Store,
    repository: EncounterRepository,
    encounter: LoadedEncounter,
    submission: Submission,
    **outside: Any,
) -> PendingCommit:
    """Raises the engine's refusal. `outside` is more of the engine's `Context`."""
    campaign, head, state = encounter
    batch, past = submission.request.batch, None
    if (version := referee.needs(state, submission.request).version) is not None:
        past = (await repository.at(campaign.codec, head.id, version)).state
        outside["past_is_unshown"] = not head.draft and await was_never_shown(
            store, head.id, version
        )
    if any(command.reads_library for command in batch):
        outside["entries"] = await own_entries(store, campaign, submission.caller.viewer)
        outside["language"] = campaign.language
    context = Context(sender=submission.caller.viewer, seats=campaign.dice, past=past, **outside)
    long_batch = len(batch) > _LONG_BATCH or any(command.may_be_long for command in batch)
    heavy = long_batch or is_crowded(past or state)
    pending = await run_in_thread_if(heavy, partial(_decide, encounter, submission, context))
    # A full campaign must still get its pcs home.
    if not all(isinstance(command, (Close, Leave)) for command in batch):
        await repository.quota.charge(campaign.id, len(pending.commit.entry.events))
    return pending


def _decide(encounter: LoadedEncounter, submission: Submission, context: Context) -> PendingCommit:
    campaign, head, state = encounter
    caller = submission.caller
    try:
        decision = referee.decide(campaign.game, state, submission.request, context)
    except Problem as problem:
        problem.detail = encounter.seen_by(caller).explain(problem)
        if isinstance(problem, Refusal) and referee.yields_to_force(
            campaign.game, state, submission.request, context
        ):
            problem.members["forcible"] = True
        raise
    check_growth(state, decision.state, submission.request)
    events = entry_text(decision.events)
    # It takes a twentieth of a command's time, and the tests read back the built-in games' values.
    if campaign.plays_guest_game or not campaign.codec.is_routine(decision.events):
        campaign.codec.check_readable(events)
    entry = EntryRow(
        encounter_id=head.id,
        version=decision.state.version,
        seat_id=submission.seat_id,
        events=events,
        phase=decision.state.phase,
        restores=decision.undone_to,
        remaining=decision.remaining,
        refusal=_refused(encounter, decision, caller),
        key=submission.key,
        digest=submission.digest,
    )
    head = replace(head, version=entry.version, phase=entry.phase, at=entry.at)
    result = EncounterVersion(decision.state, decision.events)
    return PendingCommit(encounter, decision, Commit(head, entry, result, campaign.seating))


def _refused(before: LoadedEncounter, decision: referee.Decision, caller: Caller) -> str | None:
    if (problem := decision.refusal) is None:
        return None
    detail = before._replace(state=decision.state).seen_by(caller).explain(problem)
    return to_json(Refused(code=problem.code, detail=detail, rule=problem.rule))
