"""The data of a game, and the hooks that cards and buildings fill in."""
