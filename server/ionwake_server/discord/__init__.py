"""Posting a table's play to a Discord channel. `courier.py` says how each post goes in order, and once."""
