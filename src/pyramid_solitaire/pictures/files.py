"""Picture files, as the commands read them."""

import warnings
from collections.abc import Sequence
from io import BytesIO
from math import sqrt
from typing import BinaryIO

from PIL import Image, ImageOps

from pyramid_solitaire.core.errors import PyramidError
from pyramid_solitaire.core.variants.layouts import Layout
from pyramid_solitaire.pictures.limits import (
    MOST_BYTES,
    MOST_PIXELS,
    NOT_A_PICTURE,
    TOO_LARGE,
    WORKING_PIXELS,
)
from pyramid_solitaire.pictures.reading import Reading, read_picture


def read_file(file: BinaryIO, layouts: Sequence[Layout]) -> Reading:
    """Read a PNG, JPEG or WebP screenshot."""
    content = file.read(MOST_BYTES + 1)
    if len(content) > MOST_BYTES:
        raise PyramidError(TOO_LARGE)
    try:
        with warnings.catch_warnings(action="ignore"):
            grey = _decoded(content)
    except Image.DecompressionBombError:
        raise PyramidError(TOO_LARGE) from None
    except (OSError, SyntaxError):
        raise PyramidError(NOT_A_PICTURE) from None
    return read_picture(grey.tobytes(), grey.width, layouts)


def _decoded(content: bytes) -> Image.Image:
    image = Image.open(BytesIO(content), formats=("PNG", "JPEG", "WEBP"))
    if image.width * image.height > MOST_PIXELS:
        raise PyramidError(TOO_LARGE)
    grey = ImageOps.exif_transpose(image).convert("L")
    scale = sqrt(WORKING_PIXELS / (grey.width * grey.height))
    grey.thumbnail((grey.width * scale, grey.height * scale))
    return grey
