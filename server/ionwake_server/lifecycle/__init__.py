"""Making, importing and deleting tables."""
