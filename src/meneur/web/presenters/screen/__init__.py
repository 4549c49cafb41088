"""The village screen, and the voice."""
