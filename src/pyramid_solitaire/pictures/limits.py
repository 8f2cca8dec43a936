"""How large a picture may be. Whoever decodes one, Pillow or a page's canvas, keeps to these."""

MOST_BYTES = 30_000_000
MOST_PIXELS = 40_000_000
#: A larger picture is scaled down to this before it is read.
WORKING_PIXELS = 3_000_000
