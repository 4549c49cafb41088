"""From an evening's views to HTML. Nothing here knows of HTTP, threads or a store."""
