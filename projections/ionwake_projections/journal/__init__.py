"""The log in plain sentences."""
