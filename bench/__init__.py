"""Ionwake against its peers. docs/performance.md describes the method."""
