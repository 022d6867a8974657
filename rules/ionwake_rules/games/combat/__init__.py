"""Narrative starship combat."""
