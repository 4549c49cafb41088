"""The web application: pages and a JSON API over the same evenings."""
