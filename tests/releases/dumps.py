"""Databases as SQL text, and back."""

import re
import sqlite3
import subprocess
from contextlib import closing


def dump_sqlite(path):
    with closing(sqlite3.connect(path)) as database:
        return "".join(f"{statement}\n" for statement in database.iterdump())


def load_sqlite(path, script):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(script)


def dump_postgres(postgres, url):
    script = run(postgres, "pg_dump", "--no-owner", "--no-privileges", url).decode()
    # Without its comments, and what only some versions of PostgreSQL would take.
    return re.sub(r"(?m)^(--.*|\\(un)?restrict .*|SET \w+_timeout .*|)\n", "", script)


def load_postgres(postgres, url, script):
    run(postgres, "psql", "-Xq", "--set=ON_ERROR_STOP=1", url, given=script.encode())


def run(postgres, program, *arguments, given=None):
    command = [postgres.programs / program, *arguments]
    done = subprocess.run(command, input=given, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
    return done.stdout
