"""The engine: dealing, moves, the move log and the save."""
