"""What lies on the table around the game. Each module keeps its own state, and absorbs its own facts."""
