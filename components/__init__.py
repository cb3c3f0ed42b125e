"""One file a panel: its Dash layout, and the thin callback that fills it from `core`."""
