"""`python -m meneur`."""

from meneur.cli import main

if __name__ == "__main__":
    main()
