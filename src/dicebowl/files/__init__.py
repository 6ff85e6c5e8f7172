"""A user's files: reading them whatever saved them, and writing them safely."""

from dicebowl.files.decoding import ENCODINGS, Decoded, decode
from dicebowl.files.disk import check_size, read_bytes, read_text, write_new

__all__ = ["ENCODINGS", "Decoded", "check_size", "decode", "read_bytes", "read_text", "write_new"]
