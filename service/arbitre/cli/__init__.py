"""The `arbitre` command. Each module of `commands` is one subcommand, its `command`."""

import gc
from importlib import import_module
from pkgutil import iter_modules
from typing import Any

import click

from arbitre.cli import commands
from arbitre.settings import SettingsError
from arbitre.terminal import printable

# Here, as each worker process imports this too. At the default rate, collecting takes a third of
# the start-up, all of which is kept, and often interrupts play.
gc.set_threshold(20_000)

_MODULES = {
    module.name.removesuffix("_"): module.name for module in iter_modules(commands.__path__)
}


class _Commands(click.Group):
    """Imports only the subcommand that runs, so that a chore does not load the server."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _MODULES:
            return None
        command: click.Command = import_module(f"{commands.__name__}.{_MODULES[cmd_name]}").command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except SettingsError as error:
            raise click.ClickException(printable(str(error))) from None
        except click.UsageError:
            raise
        except click.ClickException as error:
            # A refusal may quote a name, a file or another service.
            raise click.ClickException(printable(error.message)) from None


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="arbitre")
def main() -> None:
    """A referee for tabletop role-playing fights. Try `arbitre serve --demo`."""
