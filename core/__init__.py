"""Everything the page shows, as pure functions: no Dash, I/O, clock or global random state."""
