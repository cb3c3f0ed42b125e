"""What a count of successes says about a rate: `posterior` for one, and `compare` for several."""

from core import Comparison, Posterior, compare, posterior

__all__ = ["Comparison", "Posterior", "compare", "posterior"]
