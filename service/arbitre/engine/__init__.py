"""Encounters, their rules of procedure and who sees what. No I/O, no clock, no game."""
