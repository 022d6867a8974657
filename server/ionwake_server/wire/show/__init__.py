"""What takes a table to the room, an audience and other services."""
