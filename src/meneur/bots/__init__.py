"""Bots: a view and a question in, an answer out."""

from meneur.bots.random_bot import random_answer

__all__ = ["random_answer"]
