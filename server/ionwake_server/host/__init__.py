"""What the person who runs the server meets: start-up, the data directory and their commands."""
