"""The order of play, as generators that yield a question and get its answer."""
