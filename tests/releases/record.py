"""Store this version's data, for every later one to open: `python -m tests.releases.record`.

Run it just before a release. The folder of a version that is out must never change again.
"""

import asyncio
import json
from importlib.metadata import version
from pathlib import Path

from arbitre.settings import Settings
from arbitre.store import migrate
from arbitre.store.database import Database
from arbitre.store.tables import metadata
from tests.releases import dumps
from tests.releases.evening import Evening, Unlucky
from tests.rest.table import client
from tests.support.nodes import Node
from tests.support.servers import Postgres

ATTEMPTS = 15


def record():
    files = {}
    with Node() as node, Postgres() as postgres:
        with client(node.url) as http:
            games = [game["id"] for game in http.get("/v1/games").json()["items"]]
        for game in games:
            files[f"{game}.json"], files[f"{game}.jsonl"] = play(node.url, game)
        node.stop()
        files["sqlite.sql"] = dumps.dump_sqlite(node.folder / "arbitre.db")
        # The same rows, as the dice would not fall twice the same way.
        url = postgres.create_database()
        asyncio.run(copy(node.settings["database_url"], url))
        files["postgresql.sql"] = dumps.dump_postgres(postgres, url)

    folder = Path(__file__).with_name(version("arbitre"))
    folder.mkdir(exist_ok=True)
    for name, text in files.items():
        (folder / name).write_text(text, "utf-8")
    print(f"Wrote {len(files)} files in {folder}.")


def play(url, game):
    """What later versions are to answer, and the export."""
    for _ in range(ATTEMPTS):
        with Evening(url, game) as evening:
            try:
                evening.play_through()
            except Unlucky:
                evening.call("gm", "DELETE", evening.campaign).raise_for_status()
                continue
            expected = {
                "campaign": evening.campaign,
                "seats": evening.seats,
                "tokens": {who: evening.tokens[who] for who in ("gm", *evening.seats)},
                "readings": evening.readings(),
                "retries": evening.retries,
            }
            export = evening.get(f"{evening.campaign}/export").raise_for_status()
            text = json.dumps(expected, ensure_ascii=False, separators=(",", ":"))
            return text.replace('{"who"', '\n{"who"') + "\n", export.text
    raise SystemExit(f"None of {ATTEMPTS} fights of {game} stopped on a prompt.")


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
    record()
