"""Builds the archives that need nothing installed. docs/download.md says what is in them."""
