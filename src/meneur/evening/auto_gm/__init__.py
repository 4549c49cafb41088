"""A village with no GM: who moves it on, at what pace, and what can be seen through one's fingers."""
