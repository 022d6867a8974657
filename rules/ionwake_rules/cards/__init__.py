"""What cards do, and whether one makes sense."""
