"""What a chat shows for a link to the site: a title, a sentence and a picture, as Open Graph tags.

There is no `og:url`, since some chats would open that in place of the link to a deal.
"""

from argparse import ArgumentTypeError
from html import escape
from urllib.parse import quote, urlsplit

from site_builder.steps import BUILDER

#: Drawn by scripts/upkeep/make_images.py. Only chats fetch it, so it is not kept for offline play.
PICTURE = BUILDER / "page/preview.jpg"
PICTURE_SIZE = (1200, 630)

_FIRST_TAG = '<meta charset="utf-8">'


def site_address(text: str) -> str:
    """The address of the site's folder, with its final slash."""
    parts = urlsplit(text.strip())
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.query or parts.fragment:
        raise ArgumentTypeError(
            f"{text!r} is not the address of a folder, such as https://example.org/pyramid/"
        )
    folder = quote(parts.path.removesuffix("/index.html").rstrip("/"), safe="/%")
    return f"{parts.scheme}://{parts.netloc}{folder}/"


def with_preview(page: str, address: str) -> str:
    """Most chats show the picture only if the site's address is known, and not empty."""
    width, height = PICTURE_SIZE
    properties = {
        "type": "website",
        "title": "Pyramid Solitaire",
        "description": "Pair the cards that add up to 13, and clear the pyramid. "
        "It plays in your browser, with nothing to install.",
        "image": address + PICTURE.name,
        "image:width": str(width),
        "image:height": str(height),
        "image:alt": "A pyramid of playing cards, over dunes at night",
    }
    tags = [f'<meta property="og:{k}" content="{escape(v)}">' for k, v in properties.items()]
    tags.append('<meta name="twitter:card" content="summary_large_image">')
    # A chat reads only the start of a page.
    return page.replace(_FIRST_TAG, "\n    ".join([_FIRST_TAG, *tags]), 1)
