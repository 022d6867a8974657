"""What a chase and a race share: rounds along a track, each with an obstacle and an action."""
