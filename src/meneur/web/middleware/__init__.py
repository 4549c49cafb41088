"""What every request passes through: limits, guards and the log."""
