"""How big a run is, and the servers that it runs against."""

from contextlib import AsyncExitStack, ExitStack
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from bench import release
from bench.boardgame import Peer, PeerServer
from bench.report import Report
from bench.rest import Arbitre
from tests.support.nodes import Node
from tests.support.servers import Postgres, Redis


@dataclass(frozen=True)
class Scale:
    rounds: int = 3
    tables: int = 64
    matches: int = 2
    """For each table, in a round."""
    spectators: int = 1_000
    idle_spectators: int = 10_000
    compressed_streams: int = 1_000
    table_commands: int = 50
    table_rounds: int = 7
    """Short and many, since a shared machine's speed moves within seconds."""
    short_log: int = 1_000
    long_log: int = 100_000
    samples: int = 200
    encounters: int = 10_000
    hosted_tables: int = 200
    seconds: int = 10
    """Between two commands of a hosted table."""
    fights: int = 1_000


FULL = Scale()
TINY = Scale(
    rounds=1,
    tables=2,
    matches=1,
    spectators=3,
    idle_spectators=4,
    compressed_streams=4,
    table_commands=12,
    table_rounds=1,
    short_log=40,
    long_log=120,
    samples=3,
    encounters=4,
    hosted_tables=2,
    seconds=1,
    fights=2,
)


class Stage(ExitStack):
    """The servers, each started when it is first needed and stopped on leaving.

    It measures `program`. If there is one to measure it `against`, that stands for any release.
    """

    def __init__(
        self,
        scale: Scale,
        postgres: Postgres,
        redis: Redis,
        program: Path,
        against: Path | None = None,
    ) -> None:
        super().__init__()
        self.scale = scale
        self.program = program
        self.report = Report()
        self.postgres = postgres
        self.database_url: str = postgres.create_database()
        self._redis = redis
        self._against = against
        self._peers: dict[bool, Peer] = {}

    @cached_property
    def node(self) -> Node:
        node: Node = self.enter_context(self.new_node())
        return node

    @cached_property
    def latest_release(self) -> "Stage":
        return self._for(self._against or release.latest())

    @cached_property
    def first_release(self) -> "Stage":
        return self._for(self._against or release.first())

    def _for(self, program: Path) -> "Stage":
        """Another stage, with a database of its own."""
        return self.enter_context(Stage(self.scale, self.postgres, self._redis, program))

    def new_node(self, **settings: object) -> Node:
        """Another on the same database, to use in a `with`. Like the peer, it logs no request."""
        urls = {"database_url": self.database_url, "redis_url": self._redis.url}
        node = Node("--no-access-log", **urls, **settings)
        node.program = self.program
        return node

    async def peer(self, *, durable: bool) -> Peer:
        """Its state is the GM's view of the same fight, so that both send as much."""
        if durable not in self._peers:
            async with AsyncExitStack() as stack:
                table = await Arbitre("", self.node).table(stack)
                state = await table.http.send(table.path, table.token)
            server = PeerServer(state, self.postgres.create_database() if durable else None)
            name = f"boardgame.io {'on PostgreSQL' if durable else 'in memory'}"
            self._peers[durable] = Peer(name, self.enter_context(server))
        return self._peers[durable]
