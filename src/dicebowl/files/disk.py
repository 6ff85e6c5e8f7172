"""Reading a file within a limit, and writing one whole."""

import errno
import os
from contextlib import suppress
from pathlib import Path

from dicebowl.errors import Fault, Refusal
from dicebowl.files.decoding import decode
from dicebowl.spelling import plain


def check_size(size: int, limit: int, name: str) -> None:
    if size > limit:
        shown = f"{limit >> 20} MiB" if limit >> 20 else f"{limit >> 10} KiB"
        raise Refusal("{file} is larger than the limit of {limit}.", file=plain(name), limit=shown)


def read_bytes(path: Path, limit: int) -> bytes:
    file = plain(str(path))
    try:
        with path.open("rb") as stream:
            data = stream.read(limit + 1)
    except (OSError, ValueError) as error:
        if getattr(error, "errno", None) not in (errno.EACCES, errno.EISDIR, errno.EIO):
            raise Refusal("There is no file {file}.", file=file) from error
        if path.is_dir():
            raise Refusal("{file} is a folder, not a file.", file=file) from error
        raise Refusal(
            "{file} cannot be read. Check its permissions, and close any program that has it open.",
            file=file,
        ) from error
    check_size(len(data), limit, file)
    return data


def read_text(path: Path, limit: int) -> str:
    return decode(read_bytes(path, limit), str(path)).text


def write_new(path: Path, content: bytes, *, replace: bool = False) -> None:
    """Write the whole file or nothing, and keep a file that is there unless told to `replace`."""
    file = plain(str(path))
    if os.path.isdir(path):
        raise Refusal("{file} is a folder, not a file.", file=file)
    try:
        if not replace and os.path.lexists(path):
            raise FileExistsError
        if os.path.exists(path) and not os.path.isfile(path):  # a pipe or a device
            path.write_bytes(content)
        else:
            _write_whole(Path(os.path.realpath(path)), content, replace)
    except FileExistsError as error:
        raise Refusal(
            "{file} already exists. Choose another name, or add --force to replace it.", file=file
        ) from error
    except (FileNotFoundError, NotADirectoryError) as error:
        raise Refusal("There is no folder {folder}.", folder=plain(str(path.parent))) from error
    except PermissionError as error:
        raise Refusal(
            "{file} cannot be written. Check its permissions, and close any program that has it "
            "open.",
            file=file,
        ) from error
    except (OSError, ValueError) as error:
        if not isinstance(error, OSError) or error.errno in (errno.ENAMETOOLONG, errno.EINVAL):
            raise Refusal("{file} cannot be the name of a file.", file=file) from error
        raise Fault("{file} was not written: {cause}", file=file, cause=error.strerror) from error


def _write_whole(path: Path, content: bytes, replace: bool) -> None:
    draft = path.with_name(f".dicebowl-{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as stream:
            stream.write(content)
            stream.flush()
            os.fsync(stream.fileno())
        if not replace:
            # A link never replaces a file that has just appeared, but a USB stick has no links.
            with suppress(OSError):
                return os.link(draft, path)
            if path.exists():
                raise FileExistsError
        with suppress(OSError):
            draft.chmod(path.stat().st_mode)
        os.replace(draft, path)
    finally:
        with suppress(OSError):
            draft.unlink()
