"""What a chase and a race share: a fixed number of rounds, each with an obstacle and an action."""
