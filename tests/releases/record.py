"""Store this version's data, for every later one to open: `python -m tests.releases.record`.

Run it just before a release. The folder of a version that is out must never change again.
"""

import asyncio
import json
import sqlite3
from contextlib import ExitStack, closing
from importlib.metadata import version
from pathlib import Path

from arbitre.settings import Settings
from arbitre.store import migrate
from arbitre.store.database import Database
from arbitre.store.tables import metadata
from tests.integrations.discord_stand_in import Discord
from tests.integrations.listeners import Receiver
from tests.releases import club, deliveries, dumps, evening
from tests.releases.gaps import gaps
from tests.releases.stage import Stage, Unlucky
from tests.support.nodes import Node
from tests.support.processes import wait_until
from tests.support.servers import Postgres

ATTEMPTS = 15
_FAR_AHEAD = "2999-01-01 00:00:00.000000"
_LIFETIMES = {
    "tokens": "expires_at",
    "join_codes": "expires_at",
    "discord_codes": "expires_at",
    "creations": "created_at",
}


def record(folder):
    if folder.exists():
        raise SystemExit(f"{folder} exists, and a release is recorded only once.")
    files = make_files()
    folder.mkdir()
    for name, text in files.items():
        (folder / name).write_text(text, "utf-8")
    print(f"Wrote {len(files)} files in {folder}.")
    if missing := list(gaps(files["sqlite.sql"])):
        print(f"No scene stores {', '.join(missing)}.")


def make_files():
    with ExitStack() as stack:
        postgres, receiver, discord = map(stack.enter_context, (Postgres(), Receiver(), Discord()))
        node = stack.enter_context(Node(webhooks_allow_private=True, **discord.settings))
        stages = {game: play(stack, node.url, game) for game in evening.SCENES}
        stages["club"] = stack.enter_context(Stage(node.url, "l5r4"))
        club.keep(stages["club"], receiver, discord)

        node.stop()
        database = node.folder / "arbitre.db"
        put_off_expiry(database)
        files = {"sqlite.sql": dumps.dump_sqlite(database)}
        # The same rows, as the dice would not fall twice the same way.
        url = postgres.create_database()
        asyncio.run(copy(node.settings["database_url"], url))
        files["postgresql.sql"] = dumps.dump_postgres(postgres, url)

        # Read as the tests will: from those rows alone, and with no Discord to post to.
        node.settings |= dict.fromkeys(discord.settings)
        node.start()
        expected = {name: stage.expectations() for name, stage in stages.items()}
        for name, stage in stages.items():
            files[f"{name}.jsonl"] = stage.get(f"{stage.campaign}/export").raise_for_status().text
        resume(stages["club"], expected["club"]["hooks"], receiver, database)

    for name, each in expected.items():
        text = json.dumps(each, ensure_ascii=False, separators=(",", ":"))
        files[f"{name}.json"] = text.replace('{"who"', '\n{"who"') + "\n"
    return {name: text.replace(receiver.url, deliveries.ADDRESS) for name, text in files.items()}


def play(stack, url, game):
    for _ in range(ATTEMPTS):
        stage = stack.enter_context(Stage(url, game))
        try:
            evening.play(stage)
        except Unlucky as unlucky:
            print(f"Playing {game} again: {unlucky}")
            stage.call("gm", "DELETE", stage.campaign).raise_for_status()
        else:
            return stage
    raise SystemExit(f"None of {ATTEMPTS} evenings of {game} followed its script.")


def put_off_expiry(path):
    """The one change that is not made through the API, which gives a code or a key a day."""
    with closing(sqlite3.connect(path)) as database, database:
        for table, column in _LIFETIMES.items():
            update = f"UPDATE {table} SET {column} = ? WHERE {column} IS NOT NULL"
            database.execute(update, [_FAR_AHEAD])


def resume(stage, hooks, receiver, path):
    """Note what each webhook is owed. The last of it is a change, so the journal tells the end."""
    for hook in hooks:
        stage.edit(hook["path"], hook["who"], enabled=True)
    with closing(sqlite3.connect(path)) as database:
        wait_until(lambda: not database.execute("SELECT 1 FROM changes").fetchall(), "deliveries")
    for hook in hooks:
        hook["owed"] = deliveries.received(receiver, hook)


async def copy(source_url, target_url):
    await migrate(target_url)
    source, target = (Database(Settings(database_url=url)) for url in (source_url, target_url))
    async with target.writing(patience=60) as connection:
        for table in metadata.sorted_tables:
            if rows := await source.rows(table.select()):
                await connection.execute(table.insert(), [dict(row) for row in rows])
    await source.close()
    await target.close()


if __name__ == "__main__":
    record(Path(__file__).with_name(version("arbitre")))
