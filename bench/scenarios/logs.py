"""The same requests at the end of a long log and of a short one."""

import copy
import random
import statistics
from collections import defaultdict
from collections.abc import Awaitable, Iterator
from contextlib import AsyncExitStack

import msgspec

from arbitre.app import App, Credentials
from arbitre.app.writes.decisions import LoadedEncounter, Submission, decide
from arbitre.catalog import Catalog
from arbitre.engine.runtime.request import Request
from arbitre.engine.viewer import GM
from arbitre.engine.visibility.sight import Sight
from arbitre.settings import Settings
from bench import fights
from bench.meter import Round
from bench.report import Target
from bench.rest import RestTable, connect, keys
from bench.stage import Stage
from bench.wire import Http

_UNDO_EVERY = 100
_NEAR = 900
"""How far back a random version may be."""


async def long_log(stage: Stage) -> None:
    scale, node = stage.scale, stage.node
    async with AsyncExitStack() as stack:
        short = await (await RestTable.found(stack, node)).begin()
        long = await copy.copy(short).begin()
        await _lengthen(stage, short, scale.short_log)
        await _lengthen(stage, long, scale.long_log)
        short.http = long.http = await connect(stack, node)
        # It keeps one encounter in memory, and is asked for the two in turn.
        forgetful = await connect(stack, stack.enter_context(stage.new_node(cached_encounters=1)))
        rounds: dict[str, dict[RestTable, Round]] = defaultdict(lambda: defaultdict(Round))
        for table in (long, short) * scale.samples:
            for name, request in _requests(table, forgetful):
                await rounds[name][table].time(request)
    undos = scale.long_log // _UNDO_EVERY
    for name, of in rounds.items():
        what = f"{name} near version {scale.long_log:,}, after {undos:,} undos"
        far, near = (statistics.median(of[table].latencies) * 1e3 for table in (long, short))
        against = f"{what}, against {scale.short_log:,}"
        # The release cannot read this log. Its own cost does not grow with a log's length.
        stage.report.compare(against, far, near, "ms", Target("at most", 2), released=1)


def _requests(table: RestTable, forgetful: Http) -> Iterator[tuple[str, Awaitable[bytes]]]:
    def some_version() -> int:
        return random.randint(max(1, table.reply.version - _NEAR), table.reply.version - 1)

    path, token = table.path, table.token
    yield "An undo", table.send({"command": {"type": "undo", "to": some_version()}})
    yield "A command", table.move()
    yield "A cold load", forgetful.send(path, token)
    yield "A past view", table.http.send(f"{path}?at={some_version()}", token)
    yield "A history page", table.http.send(f"{path}/history?after={some_version()}", token)


async def _lengthen(stage: Stage, table: RestTable, last: int) -> None:
    """Play on without HTTP, storing many versions at a time: one by one would take minutes."""
    settings = Settings(database_url=stage.database_url)
    async with App(settings, Catalog.installed()) as app:
        caller = await app.authenticate(Credentials(authorization=f"Bearer {table.token}"))
        context, head = await app.access.encounter(caller, table.encounter)
        encounter = LoadedEncounter(
            context, head, (await app.repository.latest(context.codec, head)).state
        )
        commits = []
        for version in range(head.version + 1, last + 1):
            body = _next_request(encounter, in_earnest=version > last - stage.scale.short_log)
            submission = Submission(
                caller, app.catalog.convert(body, Request, context.game), next(keys)
            )
            commits.append(
                pending := await decide(app.store, app.repository, encounter, submission)
            )
            encounter = LoadedEncounter(context, pending.commit.head, pending.decision.state)
            if (version + 1) % _UNDO_EVERY == 0 or version == last:
                async with app.store.transaction() as transaction:
                    await transaction.insert(*(pending.commit.entry for pending in commits))
                for pending in commits:
                    app.repository.stored(pending.commit.head, pending.commit.result)
                commits.clear()
    table.reply.version = last


def _next_request(encounter: LoadedEncounter, *, in_earnest: bool) -> object:
    """Both logs end with as many attacks. Before those, turns merely pass, which is quicker."""
    context, _, state = encounter
    if (state.version + 1) % _UNDO_EVERY == 0:
        return {"command": {"type": "undo", "to": state.version - _UNDO_EVERY // 2}}
    if state.turn and not in_earnest:
        return {"command": {"type": "end_turn", "actor": state.turn.active[0]}}
    view = Sight(context.game, state, GM).view("", "")
    board = msgspec.convert(view, fights.Board, from_attributes=True)
    return {"commands": fights.next_attack(board), "end_turn": True}
