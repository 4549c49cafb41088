"""The rules of the game. Standard library only: no I/O, clock, prose or global random."""
