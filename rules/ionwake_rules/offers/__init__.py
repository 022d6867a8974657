"""What each seat may do now."""
