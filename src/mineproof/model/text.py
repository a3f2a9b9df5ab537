"""Other people's text, made safe to show."""


def printable(text: object) -> str:
    """The text with whatever a terminal might obey or cannot encode spelt out, as `\\x1b`."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in str(text))
