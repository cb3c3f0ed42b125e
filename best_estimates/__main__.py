"""The `best-estimates` command, which `python -m best_estimates` runs too."""

from app import main

__all__ = ["main"]

if __name__ == "__main__":
    main()
