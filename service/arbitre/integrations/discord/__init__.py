"""A Discord bot, as an HTTP interactions endpoint. It keeps nothing between two clicks."""
