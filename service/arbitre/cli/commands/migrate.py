"""`arbitre migrate`."""

import asyncio

import click

from arbitre.settings import Settings
from arbitre.store import migrate


@click.command("migrate")
def command() -> None:
    """Bring the database up to date.

    `serve` does this too, when it starts. The database is ARBITRE_DATABASE_URL.
    """
    asyncio.run(migrate(Settings.from_environment().database_url))
    click.echo("The database is up to date.")
