"""What the store raises, whatever holds the tables."""


class Unavailable(Exception):
    """The store did not confirm. A write may or may not have happened."""
