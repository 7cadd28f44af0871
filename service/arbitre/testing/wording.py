"""Checks that a game's catalogues cover all that it declares."""

import ast
from collections.abc import Iterator
from pathlib import Path

from arbitre.engine.game import Game
from arbitre.engine.records import tag_of


def missing_texts(game: Game) -> list[str]:
    """The keys that a catalogue lacks, each as `language: key`."""
    written = {key for texts in game.texts.values() for key in texts.entries}
    needed = written | set(_exact_keys(game))
    return [
        f"{language}: {key}"
        for language, texts in game.texts.items()
        for key in (
            *sorted(needed - texts.entries.keys()),
            *(family for family in _families(game) if not _has_family(written, family)),
        )
    ]


def _exact_keys(game: Game) -> Iterator[str]:
    yield from ("game.name", "game.description", "game.demo")
    yield from ("game.tactics", "game.tactics_omit") if game.has_tactics else ()
    yield from (f"command.{tag_of(command)}" for command in game.commands)
    yield from (f"condition.{condition.id}" for condition in game.conditions)
    yield from (f"purpose.{purpose}" for purpose in game.purposes)
    yield from (f"stat.{stat}" for stat in game.stats)
    for kind in (game.rules_type, game.sheet_type, *game.commands):
        yield from (f"field.{name}" for name in kind.__struct_fields__)
    rules = game.rules_type()
    for sample in game.samples:
        yield from (f"gauge.{gauge.id}" for gauge in game.gauges(rules, sample.sheet))
    for rule, *reason in _refusals(game):
        yield f"rule.{rule}"
        if None not in reason:
            yield ".".join(map(str, ("refusal", rule, *reason)))


def _families(game: Game) -> Iterator[str]:
    """Keys that may have variants in their place."""
    yield from (f"event.{tag_of(event)}" for event in game.events if not event.silent)
    yield from (f"prompt.{tag_of(question)}" for question in game.questions)


def _has_family(keys: set[str], family: str) -> bool:
    return any(key == family or key.startswith(f"{family}.") for key in keys)


def _refusals(game: Game) -> Iterator[list[object]]:
    """The arguments of each `Refusal` in the source, since play never reaches them all."""
    for folder in {Path(chapter.__file__ or "").parent for chapter in game.chapters}:
        for path in folder.rglob("*.py"):
            for node in ast.walk(ast.parse(path.read_text("utf-8"))):
                match node:
                    case ast.Call(func=ast.Name(id="Refusal"), args=[ast.Constant(), *_] as args):
                        yield [a.value if isinstance(a, ast.Constant) else None for a in args]
