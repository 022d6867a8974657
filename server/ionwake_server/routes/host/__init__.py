"""Routes that need the host's key."""
