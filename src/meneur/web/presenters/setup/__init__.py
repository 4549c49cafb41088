"""The four pages of the set-up."""
