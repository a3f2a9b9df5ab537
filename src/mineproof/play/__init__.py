"""What a sitting adds to a game: modes, the clock, hints, reviews and stored data."""
