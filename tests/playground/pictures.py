"""Images made on the spot."""

import struct
import zlib
from io import BytesIO

from PIL import Image


def png(width=40, height=30):
    def chunk(kind, data):
        return (
            struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        )

    header = struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    pixels = zlib.compress((b"\0" + b"\x1e\x6b\x45" * width) * height)
    chunks = chunk(b"IHDR", header) + chunk(b"IDAT", pixels) + chunk(b"IEND", b"")
    return b"\x89PNG\r\n\x1a\n" + chunks


def jpeg(side=160, colour="teal"):
    Image.new("RGB", (side, side), colour).save(content := BytesIO(), "JPEG")
    return content.getvalue()


def jpeg_header(width, height):
    comment = b"\xff\xfe\x00\x04hi"
    return b"\xff\xd8" + comment + b"\xff\xc0" + struct.pack(">HBHH", 17, 8, height, width)
