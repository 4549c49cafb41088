"""Live evenings over a store: locks, saving, timers, and telling those who follow."""
