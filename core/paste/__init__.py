"""Reading a table that was pasted from a spreadsheet or a page."""
