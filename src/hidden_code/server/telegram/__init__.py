"""Telegram: a bot that delivers invitations, and signing in."""
