"""Every limit on what a user may ask for."""

MAX_COUNT = 1_000_000_000
MAX_ROWS = 500
MAX_NAME_LENGTH = 200
MAX_LABEL_LENGTH = 40
MAX_TITLE_LENGTH = 80
MAX_QUESTION_LENGTH = 300

MIN_PRIOR = 0.5
"""For a table, whose integrals are not built for steeper ends."""
MIN_COIN_PRIOR = 0.01
MAX_PRIOR = 1_000_000

MIN_LEVEL = 1
MAX_LEVEL = 99.99

MIN_DRAWS = 100
MAX_DRAWS = 1_000_000
MAX_ROW_DRAWS = 3_000_000
"""The most rows × draws in one simulation, so that it cannot hold up other users."""
MAX_SEED = 999_999_999
MAX_MYSTERY_FLIPS = 100_000
MAX_NEXT_FLIPS = 1_000
MAX_COINS = 10_000
MAX_WORLDS = 10_000

MAX_STEPS = 50
MAX_STUDENT_LENGTH = 255

MAX_PASTE_LENGTH = 3_000_000
MAX_PASTE_LINES = 100_000
MAX_PASTE_COLUMNS = 50
MAX_TYPED_LENGTH = 200
MAX_LINK_LENGTH = 400_000
"""Room for the most rows with names of 60 characters, at twelve encoded bytes each."""
MAX_LINK_PARAMETERS = 2_000
MAX_REQUEST_BYTES = 4_000_000
