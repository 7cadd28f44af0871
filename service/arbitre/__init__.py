"""A referee for tabletop role-playing fights."""
