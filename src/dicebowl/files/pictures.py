"""An uploaded logo or backdrop, checked and made small."""

import io
from typing import NamedTuple

from dicebowl.errors import Refusal

MAX_PICTURE = 5 << 20
MAX_PIXELS = 50_000_000
_FORMATS = ("PNG", "JPEG", "WEBP")


class Fit(NamedTuple):
    pixels: int  # along the longer side
    most_bytes: int


def resized(content: bytes, *fits: Fit) -> list[bytes]:
    """A WebP for each fit, largest first. Each is upright, and has none of the file's metadata."""
    from PIL import Image, ImageOps

    Image.MAX_IMAGE_PIXELS = None  # The size is checked here, before any pixel is decoded.
    try:
        opened = Image.open(io.BytesIO(content), formats=_FORMATS)
        if opened.width * opened.height > MAX_PIXELS:
            raise Refusal(
                "The picture has more than {most} million pixels. Save a smaller copy.",
                most=MAX_PIXELS // 10**6,
            )
        opened.draft("RGB", (fits[0].pixels,) * 2)
        picture = ImageOps.exif_transpose(opened)
        if picture.mode.startswith("I"):  # 16-bit grey would be clipped to white
            picture = picture.point(lambda level: level / 256)
        picture = picture.convert("RGBA" if picture.has_transparency_data else "RGB")
    except Refusal:
        raise
    except Exception as error:  # Pillow has no one error for a damaged file
        raise Refusal(
            "This is not a PNG, JPEG or WebP picture, or it is damaged. Save it as one of those."
        ) from error
    files = []
    for side, most_bytes in fits:
        for scale, quality in ((1, 85), (1, 60), (1, 35), (0.7, 35), (0.5, 35), (0.25, 35)):
            picture.thumbnail((side * scale,) * 2)
            picture.save(file := io.BytesIO(), "WEBP", quality=quality)
            if file.tell() <= most_bytes:
                break
        files.append(file.getvalue())
    return files
