"""Other programs' boards and replays, one module each."""
