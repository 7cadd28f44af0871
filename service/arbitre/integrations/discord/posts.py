"""A channel's posts: what spectators see, and a call to whoever is awaited."""

import logging
from collections.abc import Iterable, Mapping
from http import HTTPStatus
from typing import Any

from msgspec.structs import replace

from arbitre.app import App
from arbitre.app.hooks.health import Undelivered
from arbitre.app.hooks.rendering import Delivery
from arbitre.engine.records import tag_of
from arbitre.integrations.discord import cards, refusals
from arbitre.integrations.discord.client import Client
from arbitre.integrations.discord.messages import Message, Style, button, row
from arbitre.integrations.discord.steps import Step
from arbitre.integrations.discord.words import say

logger = logging.getLogger(__name__)

_WORTH_A_CARD = {"turn_started", "combat_started", "combat_ended", "undone"}
_MOST_PINGS = 30


class ChannelCourier:
    """Posts a version to a linked channel, and pings those whose turn or answer is awaited."""

    def __init__(self, app: App, client: Client) -> None:
        self._app = app
        self._client = client

    async def __call__(self, delivery: Delivery) -> None:
        if (message := await self._message(delivery)) is None:
            return
        hook = delivery.hook
        try:
            await self._client.post(hook.address, message, delivery.id)
        except Undelivered as failure:
            if not refusals.blames_message(failure):
                raise
            await self._leave_out(delivery, message, refusals.cause(failure))
        else:
            if hook.reason and hook.failures and hook.status != HTTPStatus.TOO_MANY_REQUESTS:
                await self._app.discord.set_reason(hook, None)

    async def _leave_out(self, delivery: Delivery, message: Message, reason: str) -> None:
        """A notice with no user's text takes the post's place, so that what follows is not held up.

        If that is refused too, the channel is at fault, and the post waits as after any failure.
        """
        lines = filter(None, (say(delivery.language, "left_out"), message.content))
        notice = replace(message, content="\n".join(lines), embeds=())
        await self._client.post(delivery.hook.address, notice, delivery.id)
        await self._app.discord.set_reason(delivery.hook, reason)
        logger.warning("Discord refused the post %s: %s", delivery.id, reason)

    async def _message(self, delivery: Delivery) -> Message | None:
        view, language = delivery.update.view, delivery.language
        events: tuple[Any, ...] = delivery.update.events
        opened = {event.prompt for event in events if tag_of(event) == "prompt_opened"}
        asked = {prompt.id: prompt.combatant for prompt in view.prompts if prompt.id in opened}
        embeds = cards.log_cards(events)
        if not asked and _WORTH_A_CARD.isdisjoint(map(tag_of, events)):
            return Message(embeds=embeds) if embeds else None

        users = await self._app.discord.users(delivery.hook.campaign_id)
        seats = {each.id: each.seat for each in view.combatants if each.seat in users}
        started = [id for e in events if tag_of(e) == "turn_started" for id in e.combatants]
        playing = [seats.get(id) for id in started if view.turn and id in view.turn.active]
        answering = [
            seat
            for prompt, combatant in asked.items()
            if (seat := seats.get(combatant or "")) and await self._asks(delivery, seat, prompt)
        ]
        calls = {"your_turn": _at(playing, users), "your_answer": _at(answering, users)}
        lines = [
            say(language, key, users=" ".join(f"<@{id}>" for id in ids))
            for key, ids in calls.items()
            if ids
        ]
        act = button(say(language, "act"), Step("panel", view.id), Style.PRIMARY)
        return Message(
            content="\n".join(lines),
            embeds=[*embeds, cards.state_card(view, language)],
            components=[] if view.phase == "closed" else [row([act])],
            pings=list(dict.fromkeys(id for ids in calls.values() for id in ids)),
        )

    async def _asks(self, delivery: Delivery, seat: str, prompt: str) -> bool:
        """A question about a player's combatant may be the GM's to answer."""
        caller = await self._app.access.seated(delivery.hook.campaign_id, seat, None)
        update = delivery.update
        view = await self._app.encounters.get(caller, update.view.id, update.version)
        return any(each.id == prompt and each.choices for each in view.prompts)


def _at(seats: Iterable[str | None], users: Mapping[str, list[str]]) -> list[str]:
    return [id for seat in dict.fromkeys(seats) if seat for id in users[seat]][:_MOST_PINGS]
