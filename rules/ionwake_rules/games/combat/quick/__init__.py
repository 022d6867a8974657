"""A simulated combat that asks the rules once about each situation, and remembers what they did."""
