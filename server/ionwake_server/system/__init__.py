"""What the operating system needs done differently, which is mostly Windows."""
