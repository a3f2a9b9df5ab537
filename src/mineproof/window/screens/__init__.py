"""What can fill the window, one module each."""
