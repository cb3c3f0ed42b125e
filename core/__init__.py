"""Everything the page shows, as pure functions: no Dash, I/O, clock or global random state."""

from importlib import import_module


def __getattr__(name: str) -> object:
    """The public functions load on first use, since an exported engine goes without them."""
    if name in ("Comparison", "Posterior", "compare", "posterior"):
        return getattr(import_module(f"{__name__}.api"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
