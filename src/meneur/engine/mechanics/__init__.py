"""What cards and buildings meet through. Nothing here names a card."""
