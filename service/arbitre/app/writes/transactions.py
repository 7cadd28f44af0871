"""Play under a campaign's lock, which moves pcs and the party's pools between encounters."""

import secrets
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import partial
from random import Random

from msgspec.structs import replace

from arbitre.app.auth.callers import Caller
from arbitre.app.concurrency import run_in_thread_if
from arbitre.app.problems import missing
from arbitre.app.state.campaign_cache import CampaignContext
from arbitre.app.state.characters import columns_of, is_dead, stored_character
from arbitre.app.state.external_ids import ids_text, link, unlink
from arbitre.app.state.preparation import Preparation
from arbitre.app.state.repository import EncounterRepository, EncounterVersion
from arbitre.app.state.stored import read, to_json
from arbitre.app.writes.decisions import Commit, LoadedEncounter, PendingCommit, Submission, decide
from arbitre.engine.characters import StoredCharacter
from arbitre.engine.commands.log import Close
from arbitre.engine.commands.roster import Join, Leave
from arbitre.engine.commands.time import EndSession
from arbitre.engine.errors import CharacterBusy, HeldElsewhere
from arbitre.engine.runtime import referee
from arbitre.engine.runtime.context import SYSTEM_RANDOM
from arbitre.engine.runtime.continuity import after_session
from arbitre.engine.runtime.request import Request
from arbitre.engine.state import ExternalId
from arbitre.engine.steps import Command
from arbitre.engine.texts import Text
from arbitre.store import Head, Store, Transaction
from arbitre.store.rows import CharacterRow, EncounterRow, EntryRow, PartyRow

_ATTEMPTS_TO_CLOSE = 20


class PlayTransaction:
    """One transaction, which holds its campaign's lock and may write to several logs."""

    def __init__(
        self,
        store: Store,
        repository: EncounterRepository,
        transaction: Transaction,
        caller: Caller,
        context: CampaignContext,
    ) -> None:
        self.transaction = transaction
        self.commits: list[Commit] = []
        self._store = store
        self._repository = repository
        self._caller = caller
        self._context = context

    async def lock_encounter(self, id: str) -> LoadedEncounter:
        """The encounter as it is, which nobody else can change until the end."""
        for head, _, result, _ in reversed(self.commits):
            if head.id == id:
                return LoadedEncounter(self._context, head, result.state)
        await self.transaction.lock_log(id)
        current = await self._store.heads.encounter(id)
        if current is None or not self._caller.can_open(current):
            raise missing("encounter")
        latest = await self._repository.latest(self._context.codec, current)
        return LoadedEncounter(self._context, current, latest.state)

    async def decide(self, encounter: LoadedEncounter, submission: Submission) -> PendingCommit:
        """Decide with the characters and the pools that the request needs.

        A pc leaves its other encounter only once its `join` is reached, as a batch may stop short.
        The request is then decided again, with the dice that it had the first time.
        """
        moves = referee.needs(encounter.state, submission.request).characters
        seed = None
        while True:
            rows = await self._character_rows(moves)
            held = {
                row.id: row for row in rows if row.encounter_id not in (None, encounter.head.id)
            }
            if held and len(submission.request.batch) > 1:
                seed = seed or secrets.token_bytes(32)
            try:
                return await decide(
                    self._store,
                    self._repository,
                    encounter,
                    submission,
                    characters=await run_in_thread_if(bool(rows), partial(self._read, rows)),
                    held_elsewhere=held.keys(),
                    pools=await self._free_pools(),
                    random=Random(seed) if seed else SYSTEM_RANDOM,
                )
            except HeldElsewhere as refusal:
                if not moves[refusal.character]:
                    raise
                await self._evict([held[refusal.character]])

    async def store(self, pending: PendingCommit) -> Commit:
        """Store a request that a client sent."""
        if pending.commit.head.draft and pending.decision.released:
            await self._dismiss(pending.commit.head.id, pending.decision.released)
        commit = await self._append(pending)
        if pending.decision.ends_session:
            await self._end_session_outside(commit.head.id)
        return commit

    async def _append(self, pending: PendingCommit) -> Commit:
        _, decision, commit = pending
        holder = {"encounter_id": commit.head.id}
        await self.transaction.insert(commit.entry)
        if decision.claimed:
            await self.transaction.update(CharacterRow, holder, id=decision.claimed)
        if decision.took_pools:
            await self.transaction.update(PartyRow, holder, id=self._context.id)
        await self._relink(decision.relinked)
        await self._write_back(commit.head.id, decision.released, decision.released_pools)
        self.commits.append(commit)
        return commit

    async def create_encounter(self, row: EncounterRow) -> None:
        opening = referee.open_encounter(self._context.game, self._context.rules)
        entry = EntryRow(
            encounter_id=row.id,
            version=0,
            seat_id=self._caller.require_membership().seat.id,
            events=to_json(opening.events),
            phase=opening.state.phase,
        )
        await self.transaction.insert(row, entry)
        await link(self.transaction, row)
        head = Head(
            id=row.id,
            campaign_id=row.campaign_id,
            name=row.name,
            draft=row.draft,
            version=entry.version,
            phase=entry.phase,
            revision=self._context.revision,
            at=entry.at,
            external_ids=row.external_ids,
        )
        result = EncounterVersion(opening.state, opening.events)
        self.commits.append(Commit(head, entry, result, self._context.seating))

    async def bring_party(self, id: str, *, move: bool, without: Collection[str] = ()) -> int:
        """Bring the free pcs, and with `move` the others too. Returns how many came.

        The dead do not come. They leave their encounter all the same, or it would keep the pools.
        """
        pcs = [
            pc
            for pc in await self.transaction.all(
                CharacterRow, campaign_id=self._context.id, kind="pc"
            )
            if pc.encounter_id != id and pc.id not in without and (move or not pc.encounter_id)
        ]
        by_holder: dict[str, list[CharacterRow]] = defaultdict(list)
        for pc in pcs:
            if pc.encounter_id:
                by_holder[pc.encounter_id].append(pc)
        for together in by_holder.values():
            await self._evict(together)
        if by_holder:
            # Leaving has written them back, perhaps dead.
            pcs = await self._character_rows([pc.id for pc in pcs])
        living = await run_in_thread_if(bool(pcs), partial(self._living, pcs))
        await self._play(id, tuple(Join(character=pc) for pc in living))
        return len(living)

    async def release_all(self, id: str) -> None:
        """Close an encounter that holds pcs, before it is deleted."""
        # Closing may itself ask a question, which closing again settles.
        for _ in range(_ATTEMPTS_TO_CLOSE):
            held = await self.transaction.one(CharacterRow, encounter_id=id)
            if held is None:
                return
            await self._play(id, (Close(),))
        raise CharacterBusy(Text("service.busy", name=held and held.name))

    async def _play(self, id: str, batch: tuple[Command, ...]) -> None:
        """Play all of these, though a prompt stops a batch short."""
        while batch:
            submission = Submission(self._caller, Request(commands=batch))
            pending = await self.decide(await self.lock_encounter(id), submission)
            await self._append(pending)
            batch = batch[len(batch) - pending.decision.remaining :]

    async def _evict(self, pcs: Sequence[CharacterRow]) -> None:
        """Have these pcs leave the one encounter that holds them."""
        encounter = await self.lock_encounter(pcs[0].encounter_id or "")
        ids = tuple(pc.id for pc in pcs)
        leaves = tuple(
            Leave(target=combatant.id)
            for combatant in encounter.state.combatants.values()
            if combatant.claimed and combatant.character in ids
        )
        await self._play(encounter.head.id, leaves)
        if held := await self.transaction.one(CharacterRow, id=ids, encounter_id=encounter.head.id):
            raise CharacterBusy(Text("service.busy", name=held.name))

    async def _end_session_outside(self, id: str) -> None:
        """For the pcs that this encounter does not hold, whether another does or none."""
        pcs = await self.transaction.all(CharacterRow, campaign_id=self._context.id, kind="pc")
        for holder in dict.fromkeys(pc.encounter_id for pc in pcs):
            if holder and holder != id:
                await self._play(holder, (EndSession(),))
        free = [pc for pc in pcs if pc.encounter_id is None]
        for pc in (await run_in_thread_if(bool(free), partial(self._read, free))).values():
            if (refilled := after_session(pc)) != pc:
                await self.transaction.update(CharacterRow, columns_of(refilled), id=pc.id)

    async def _dismiss(self, id: str, pcs: Iterable[StoredCharacter]) -> None:
        row = await self.transaction.one(EncounterRow, id=id)
        if row and (preparation := Preparation.of(row)).party:
            dismissed = tuple(dict.fromkeys((*preparation.dismissed, *(pc.id for pc in pcs))))
            text = replace(preparation, dismissed=dismissed).text
            await self.transaction.update(EncounterRow, {"preparation": text}, id=id)

    async def _relink(self, links: Mapping[str, Iterable[ExternalId]]) -> None:
        """At once, so that a duplicate is refused now and never keeps a pc from leaving.

        All let go before any takes, as two pcs may be swapping theirs.
        """
        rows = await self._character_rows(links)
        for row in rows:
            await unlink(self.transaction, row)
        for row in rows:
            text = ids_text(links[row.id])
            await self.transaction.update(CharacterRow, {"external_ids": text}, id=row.id)
            await link(self.transaction, replace(row, external_ids=text))

    async def _write_back(
        self, holder: str, pcs: Iterable[StoredCharacter], pools: Mapping[str, int] | None
    ) -> None:
        update = partial(self.transaction.update, encounter_id=holder)
        for pc in pcs:
            self._context.codec.check_readable(to_json(pc), StoredCharacter)
            await update(CharacterRow, columns_of(pc) | {"encounter_id": None}, id=pc.id)
        if pools is not None:
            columns = {"pools": to_json(pools), "encounter_id": None}
            await update(PartyRow, columns, id=self._context.id)

    async def _character_rows(self, ids: Collection[str]) -> list[CharacterRow]:
        if not ids:
            return []
        return await self.transaction.all(CharacterRow, campaign_id=self._context.id, id=tuple(ids))

    def _read(self, rows: Iterable[CharacterRow]) -> dict[str, StoredCharacter]:
        return {row.id: stored_character(self._context, row) for row in rows}

    def _living(self, rows: Iterable[CharacterRow]) -> list[str]:
        return [id for id, pc in self._read(rows).items() if not is_dead(self._context, pc)]

    async def _free_pools(self) -> dict[str, int] | None:
        if not self._context.game.pools:
            return None
        party = await self.transaction.one(PartyRow, id=self._context.id, encounter_id=None)
        if party is None:
            return None
        return read(self._context.codec, dict[str, int], party.pools, party.format)
