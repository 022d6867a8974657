"""How long jobs share one event loop and one store with every table's commands."""
