"""Firefox and WebKit. `make test-engines` runs these tests where nothing can reach a network."""
