"""The names that no schema lists, which clients test and which stored sheets and abilities hold."""

from collections import defaultdict

from arbitre.api.problems import STATUS
from arbitre.catalog import Catalog


def current():
    catalog, families = Catalog.built_in(), defaultdict(list)
    for code, status in STATUS.items():
        families[f"errors of status {status}"].append(code)
    for id, game in catalog.games.items():
        families[f"{id} conditions"] = [condition.id for condition in game.conditions]
        families[f"{id} purposes"] = list(game.purposes)
        families[f"{id} pools"] = list(game.pools)
        if game.library:
            for entry in game.library.entries:
                families[f"{id} library {entry.kind}"].append(entry.id)
            for word in catalog.vocabulary(game, "en").words:
                families[f"{id} words {word.role}"].append(word.id)
    return {family: sorted(names) for family, names in families.items()}


def breaks(released, today):
    for family, names in released.items():
        kept = set(today.get(family, ()))
        yield from (f"{name} is gone from the {family}." for name in names if name not in kept)
