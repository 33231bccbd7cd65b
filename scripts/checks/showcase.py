"""Puts windows side by side as a desktop would draw them, for the README."""

from typing import Any

from PIL import Image, ImageDraw, ImageFilter

# Without a compositor, GTK draws a frame of this width in place of round corners and a shadow.
FRAME = 5
RADIUS, MARGIN, SHADOW = 14, 20, 6
# A corner is drawn this much larger and then shrunk, which smooths it.
OVERSAMPLING = 4


def side_by_side(windows: list[Any]) -> Any:
    windows = [w.crop((FRAME, FRAME, w.width - FRAME, w.height - FRAME)) for w in windows]
    width = sum(window.width + MARGIN for window in windows) + MARGIN
    picture = Image.new("RGBA", (width, max(window.height for window in windows) + 2 * MARGIN))
    left = MARGIN
    for window in windows:
        outline = rounded(window.size)
        shadow = Image.new("RGBA", picture.size)
        shadow.paste((0, 0, 0, 110), (left, MARGIN + 2), outline)
        picture.alpha_composite(shadow.filter(ImageFilter.GaussianBlur(SHADOW)))
        picture.paste(window, (left, MARGIN), outline)
        left += window.width + MARGIN
    return picture


def rounded(size: tuple[int, int]) -> Any:
    mask = Image.new("L", (size[0] * OVERSAMPLING, size[1] * OVERSAMPLING))
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, *mask.size), RADIUS * OVERSAMPLING, fill=255)
    return mask.reduce(OVERSAMPLING)
