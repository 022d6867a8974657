"""The crew's chance to win: solved exactly for a chase, and otherwise simulated."""
