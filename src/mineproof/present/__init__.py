"""Boards and reasoning as text, overlays and pictures. No events and no printing."""
