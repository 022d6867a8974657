"""Every route, a module for each subject. Each module lists its own in `ROUTES`."""
