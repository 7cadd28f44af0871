"""Run the conformance suite on an installed game."""

from importlib.metadata import entry_points

import click

from arbitre.testing.conformance import check_game


@click.command()
@click.argument("game")
@click.option("--fights", default=10, show_default=True)
@click.option("--moves", default=80, show_default=True, help="In each fight.")
@click.option("--seed", default=0, show_default=True)
def main(game: str, fights: int, moves: int, seed: int) -> None:
    """Play GAME at random, and check what every game must hold to."""
    installed = entry_points(group="arbitre.games")
    if game not in installed.names:
        raise click.BadParameter(f"installed are {', '.join(installed.names)}", param_hint="GAME")
    check_game(installed[game].load(), fights=fights, moves=moves, random_seed=seed)
    click.echo(f"{game} conforms: {fights} fights of {moves} moves.")


if __name__ == "__main__":
    main()
