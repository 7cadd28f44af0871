"""Hooks: webhooks and Discord channels, which get each version of a campaign from its logs."""
