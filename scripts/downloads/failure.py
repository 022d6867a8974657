class Unbuildable(Exception):
    """One archive cannot be built as promised. The message says why."""
