"""One file a building."""
