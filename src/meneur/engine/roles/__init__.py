"""One file a card. No card imports another."""
