"""`arbitre discord`."""

import asyncio
from http import HTTPStatus

import click

from arbitre.app.hooks.health import Undelivered
from arbitre.integrations.discord.client import Client
from arbitre.integrations.discord.endpoint import PATH
from arbitre.settings import Settings

# View Channel, Send Messages, Embed Links, and Send Messages in Threads.
_PERMISSIONS = 1 << 10 | 1 << 11 | 1 << 14 | 1 << 38


@click.command("discord")
def command() -> None:
    """Register the Discord bot's slash commands.

    Run it when setting the bot up, and after each upgrade. It reads the ARBITRE_DISCORD_ settings.
    """
    settings = Settings.from_environment()
    if not settings.discord:
        raise click.ClickException(
            "Set ARBITRE_DISCORD_APPLICATION_ID, ARBITRE_DISCORD_PUBLIC_KEY and"
            " ARBITRE_DISCORD_BOT_TOKEN, from Discord's developer portal."
        )
    try:
        asyncio.run(_register(settings))
    except Undelivered as failure:
        raise click.ClickException(_explain(failure.status)) from None
    address = (settings.public_url or "https://YOUR-ADDRESS").rstrip("/")
    click.echo("The slash commands are registered.")
    click.echo(f"Set the application's Interactions Endpoint URL to {address}{PATH}")
    click.echo(
        "Add the bot to a server at https://discord.com/oauth2/authorize"
        f"?client_id={settings.discord_application_id}"
        f"&scope=bot+applications.commands&permissions={_PERMISSIONS}"
    )


async def _register(settings: Settings) -> None:
    client = Client(settings)
    try:
        await client.register()
    finally:
        await client.close()


def _explain(status: int | None) -> str:
    match status:
        case None:
            return "Discord cannot be reached. Check the network, and ARBITRE_DISCORD_API_URL."
        case HTTPStatus.UNAUTHORIZED:
            return "Discord does not know this token. Check ARBITRE_DISCORD_BOT_TOKEN."
        case HTTPStatus.FORBIDDEN | HTTPStatus.NOT_FOUND:
            return "This bot has no such application. Check ARBITRE_DISCORD_APPLICATION_ID."
    return f"Discord answered {status}. Try again in a minute."
