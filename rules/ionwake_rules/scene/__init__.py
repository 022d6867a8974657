"""What every scene has: a start, turns and the GM's rulings."""
