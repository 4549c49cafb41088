"""Before the game: who plays, the deck, the seating and the packing list, then the deal."""
