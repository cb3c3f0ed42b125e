"""Making a copy, with no I/O. The command runs it here, and "Save a copy" in the browser."""
