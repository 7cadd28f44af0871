"""A table as people play it: a console, four phones and an overlay, on ten combatants."""

import asyncio
from contextlib import AsyncExitStack
from dataclasses import dataclass
from typing import Self

from bench import fights
from bench.pages import Page
from bench.parties import Party
from bench.rest import EventStream, RestTable, connect
from tests.support.nodes import Node

_FOES = 6


@dataclass
class RealTable:
    console: Page
    phones: dict[str, Page]
    """By seat."""
    overlay: EventStream
    _choice: fights.Command | None = None

    @classmethod
    async def seat(
        cls, stack: AsyncExitStack, node: Node, party: Party, kind: type[Page] = Page
    ) -> Self:
        table = await RestTable.found(stack, node)
        players = dict([await table.seat("player") for _ in party])
        pcs = [
            {"name": name, "kind": "pc", "seat": seat, "sheet": sheet}
            for (name, sheet), seat in zip(party.items(), players, strict=True)
        ]
        await table.begin([*pcs, *fights.side("Ronin", "npc", _FOES)])

        async def open_page(token: str) -> Page:
            stream = await table.open_stream(token, kind.stream_query, kind.headers)
            page = kind(await connect(stack, node), table.path, token, stream)
            await page.start()
            return page

        phones = {seat: await open_page(token) for seat, token in players.items()}
        overlay = await table.follow(table.spectator_token, kind.headers)
        self = cls(await open_page(table.token), phones, overlay)
        await self._look()
        return self

    async def move(self) -> bytes:
        """One command, and all that the pages do until they are at rest. Returns the updates."""
        sender, request = self._next_request()
        pages = (self.console, *self.phones.values())
        await asyncio.gather(
            sender.send(request), self.overlay.update(), *(page.update() for page in pages)
        )
        await self._look()
        return b"".join(each.on_the_wire for each in (self.overlay, *(p.stream for p in pages)))

    @property
    def _playing(self) -> Page:
        return self.phones.get(self.console.frame.view.actor.seat or "", self.console)

    def _next_request(self) -> tuple[Page, object]:
        board, page = self.console.frame.view, self._playing
        if board.prompts:
            return self.console, {"command": {"type": "answer", "prompt": board.prompts[0].id}}
        if cures := fights.cures(board):
            return self.console, {"commands": cures}
        if self._choice is None:
            return page, {"command": {"type": "end_turn", "actor": board.actor.id}}
        return page, {"command": self._choice, "end_turn": True}

    async def _look(self) -> None:
        if self._playing is not self.console:
            await self.console.watch_turn()
        self._choice = await self._playing.take_turn()
