"""Redis: the only truth about every table."""
