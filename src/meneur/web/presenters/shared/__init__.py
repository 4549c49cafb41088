"""What several kinds of viewer are shown alike."""
