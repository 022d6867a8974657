"""The street race."""
