"""A game as a file: a JSON record that can be imported again, or a scenario where that format can hold it."""
