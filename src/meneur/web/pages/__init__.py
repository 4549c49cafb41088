"""The pages, one module or package for each kind of viewer."""
