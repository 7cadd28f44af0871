"""The path of a command, from its queue to its reply.

A request is decided on the cached state and appended in a group commit, which the database
refuses if that state was stale. So a cache may accept a request, but only the database may
confirm a refusal. A request that changes more than its log, or that loses twice to other nodes,
is stored under the campaign's lock.
"""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

import msgspec
from msgspec.structs import asdict

from arbitre.app.auth.access import Access
from arbitre.app.auth.callers import Caller
from arbitre.app.concurrency import run_in_thread_if
from arbitre.app.listings import listed
from arbitre.app.problems import KeyReused, Unavailable
from arbitre.app.resources import MinimalReply, Refused, Reply
from arbitre.app.state.caches import Locks
from arbitre.app.state.repository import EncounterRepository
from arbitre.app.state.views import view_of
from arbitre.app.streams.hub import StreamHub
from arbitre.app.writes.campaign_lock import CampaignLock
from arbitre.app.writes.decisions import Commit, LoadedEncounter, PendingCommit, Submission, decide
from arbitre.app.writes.digests import request_digest
from arbitre.app.writes.transactions import PlayTransaction
from arbitre.engine.errors import Problem
from arbitre.engine.legal.actions import Listing
from arbitre.engine.runtime import referee
from arbitre.engine.runtime.request import Request
from arbitre.engine.texts import Text
from arbitre.engine.visibility.sight import Sight
from arbitre.store import Store

R = TypeVar("R", bound=MinimalReply)

_ATTEMPTS_WITHOUT_LOCK = 2


@dataclass(slots=True)
class Stored:
    """The request is in the log."""

    commit: Commit


@dataclass(slots=True)
class Rejected:
    """The rules refused the request, on a state that may be stale."""

    problem: Problem


class Outrun:
    """The log took no entry: its version or its key was taken, or the campaign had changed."""


@dataclass(slots=True)
class NeedsLock:
    """The request moves a pc or the party's pools, or ends a session. It may be decided already."""

    pending: PendingCommit | None = None


class Commands:
    """Decides requests, stores them, and tells the caches and the streams."""

    def __init__(
        self,
        store: Store,
        access: Access,
        lock: CampaignLock,
        repository: EncounterRepository,
        hub: StreamHub,
    ) -> None:
        self._store = store
        self._access = access
        self._lock = lock
        self._repository = repository
        self._hub = hub
        self._queues = Locks()

    async def send(
        self,
        caller: Caller,
        id: str,
        request: Request,
        key: str | None = None,
        actions: Listing | None = None,
    ) -> Reply:
        return await self._answer(_reply, caller, id, request, key, actions)

    async def send_minimal(
        self, caller: Caller, id: str, request: Request, key: str | None, actions: Listing | None
    ) -> MinimalReply:
        return await self._answer(_minimal_reply, caller, id, request, key, actions)

    async def _answer(
        self,
        reply: Callable[[Sight, Commit, Listing | None], R],
        caller: Caller,
        id: str,
        request: Request,
        key: str | None,
        actions: Listing | None,
    ) -> R:
        game = caller.require_game()
        digest = None if key is None else request_digest(key, request)
        async with self._queues[id]:
            commit = await self._write(id, Submission(caller, request, key, digest))
        sight = Sight(game, commit.result.state, caller.viewer, caller.language)
        heavy = actions is not None or commit.result.heavy
        return await run_in_thread_if(heavy, partial(reply, sight, commit, actions))

    async def _write(self, id: str, submission: Submission) -> Commit:
        caller = submission.caller
        encounter = self._cached(caller, id) or await self._load(caller, id)
        for _ in range(_ATTEMPTS_WITHOUT_LOCK):
            match outcome := await self._try_append(encounter, submission):
                case Stored(commit):
                    return commit
                case NeedsLock(pending):
                    return await self._write_under_lock(id, submission, pending)
            # Rejected or outrun: the state may have been stale, or the request may be a retry.
            tried, encounter = encounter, await self._load(caller, id)
            if earlier := await self._first_success(encounter, submission):
                return earlier
            if isinstance(outcome, Rejected) and encounter.is_same_as(tried):
                raise outcome.problem
        return await self._write_under_lock(id, submission, None)

    def _cached(self, caller: Caller, id: str) -> LoadedEncounter | None:
        if known := self._access.cached_encounter(caller, id):
            head, latest = known
            return LoadedEncounter(caller.require_membership().context, head, latest.state)
        return None

    async def _load(self, caller: Caller, id: str) -> LoadedEncounter:
        context, head = await self._access.encounter(caller, id)
        latest = await self._repository.latest(context.codec, head)
        return LoadedEncounter(context, head, latest.state)

    async def _try_append(
        self, encounter: LoadedEncounter, submission: Submission
    ) -> Stored | Rejected | Outrun | NeedsLock:
        context, head, state = encounter
        if encounter.awaits_pools or referee.needs(state, submission.request).characters:
            return NeedsLock()
        try:
            pending = await decide(self._store, self._repository, encounter, submission)
        except Unavailable:
            raise
        except Problem as problem:
            return Rejected(problem)
        if pending.decision.reaches_outside:
            return NeedsLock(pending)
        entry = pending.commit.entry
        if not await self._store.log.append(entry, context.id, head.revision, head.at):
            return Outrun()
        self._publish(pending.commit)
        return Stored(pending.commit)

    async def _write_under_lock(
        self, id: str, submission: Submission, pending: PendingCommit | None
    ) -> Commit:
        async with self.transaction(submission.caller) as playing:
            encounter = await playing.lock_encounter(id)
            if earlier := await self._first_success(encounter, submission):
                return earlier
            if pending is None or not pending.basis.is_same_as(encounter):
                pending = await playing.decide(encounter, submission)
            return await playing.store(pending)

    @asynccontextmanager
    async def transaction(self, caller: Caller) -> AsyncIterator[PlayTransaction]:
        """Hold the campaign's lock, and publish what was stored once it is committed."""
        id = caller.require_membership().context.id
        async with self._lock.hold_and_read(id) as (transaction, campaign):
            context = await self._access.revision(caller, campaign.revision)
            playing = PlayTransaction(self._store, self._repository, transaction, caller, context)
            yield playing
        for commit in playing.commits:
            self._publish(commit)

    def _publish(self, commit: Commit) -> None:
        head = self._repository.stored(commit.head, commit.result)
        self._hub.publish(head, commit.result)

    async def _first_success(
        self, encounter: LoadedEncounter, submission: Submission
    ) -> Commit | None:
        """What an earlier request with the same idempotency key stored."""
        context, head, _ = encounter
        if submission.key is None:
            return None
        entry = await self._store.log.by_key(head.id, submission.seat_id, submission.key)
        if entry is None:
            return None
        if entry.digest != submission.digest:
            raise KeyReused(Text("service.key_reused"))
        result = await self._repository.at(context.codec, head.id, entry.version)
        return Commit(head, entry, result, context.seating)


def _minimal_reply(sight: Sight, commit: Commit, actions: Listing | None) -> MinimalReply:
    entry, events = commit.entry, commit.result.events
    return MinimalReply(
        version=entry.version,
        events=sight.events(events),
        remaining=entry.remaining,
        refused=msgspec.json.decode(entry.refusal, type=Refused) if entry.refusal else None,
        unused_rolls=sight.unused_rolls(events),
        warnings=sight.warnings(events),
        **listed(sight, actions),
    )


def _reply(sight: Sight, commit: Commit, actions: Listing | None) -> Reply:
    view = view_of(sight, commit.head, commit.seating)
    return Reply(view=view, **asdict(_minimal_reply(sight, commit, actions)))
