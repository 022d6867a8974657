"""Finding, running and checking a Redis."""
