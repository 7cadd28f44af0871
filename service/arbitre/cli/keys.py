"""The secrets that `serve` keeps on disk, readable by their owner alone."""

import os
import secrets
from hashlib import sha256
from pathlib import Path
from tempfile import NamedTemporaryFile

from platformdirs import user_data_path

from arbitre.settings import Settings, SettingsError


def secret_path(settings: Settings, name: str) -> Path:
    """Beside the SQLite file, or else in the user's data folder, under the database's hash."""
    if database := settings.sqlite_path:
        return database.with_name(f"{database.name}.{name}")
    digest = sha256(settings.database_url.encode()).hexdigest()[:16]
    return user_data_path("arbitre") / f"{digest}.{name}"


def write_secret(path: Path, content: bytes) -> None:
    """The file appears whole or not at all, with mode 600."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with NamedTemporaryFile(dir=path.parent, delete=False) as draft:
            draft.write(content)
            draft.flush()
            os.fsync(draft.fileno())
        Path(draft.name).replace(path)
    except OSError as error:
        raise SettingsError(
            f"Cannot write {path}: {error.strerror}."
            " Set ARBITRE_DATABASE_URL to a file in a folder that you can write to."
        ) from None


def stored_admin_key(settings: Settings) -> str | None:
    if not settings.sqlite_path:
        return None
    path = secret_path(settings, "admin-key")
    try:
        return path.read_text().strip() or None
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise SettingsError(
            f"Cannot read {path}: {error.strerror}. Set ARBITRE_ADMIN_KEY."
        ) from None


def ensure_admin_key(settings: Settings) -> str | None:
    """With SQLite, the key kept beside the file, which is made the first time."""
    if settings.sqlite_path and not stored_admin_key(settings):
        key = secrets.token_urlsafe(32)
        write_secret(secret_path(settings, "admin-key"), f"{key}\n".encode())
    return stored_admin_key(settings)
