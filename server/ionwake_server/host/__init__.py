"""What the person who runs the server meets: start-up, the embedded Redis and their commands."""
