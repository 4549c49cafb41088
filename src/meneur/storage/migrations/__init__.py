"""Alembic revisions, one for each format. A released one is never edited."""
