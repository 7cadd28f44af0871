"""Readers of the character files that other tools save."""

from arbitre.games.l5r4.importers.character_manager import CharacterManager
from arbitre.games.l5r4.importers.foundry import Foundry

IMPORTERS = (Foundry(), CharacterManager())
