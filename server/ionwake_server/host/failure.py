"""The one error that the command line reports."""

import click


class Failure(click.ClickException):
    """Printed as one line that says what is wrong and what to do, with exit status 1."""


class InUse(Failure):
    """Another Ionwake process holds the data directory."""
