"""Checks that macOS would load these 64-bit Mach-O files: macho.py OLDEST_MAJOR_VERSION FILE..."""

import struct
import sys
from collections.abc import Iterator
from pathlib import Path

# From mach-o/loader.h.
MAGIC, HEADER_BYTES = 0xFEEDFACF, 32
SYMTAB, CODE_SIGNATURE, BUILD_VERSION = 0x02, 0x1D, 0x32


def load_commands(data: bytes) -> Iterator[tuple[int, bytes]]:
    magic, *_, count = struct.unpack_from("<5I", data)
    if magic != MAGIC:
        sys.exit("That is not a 64-bit Mach-O file.")
    at = HEADER_BYTES
    for _ in range(count):
        kind, size = struct.unpack_from("<2I", data, at)
        yield kind, data[at + 8 : at + size]
        at += size


def faults(path: Path, oldest: int) -> Iterator[str]:
    commands = dict(load_commands(path.read_bytes()))
    _platform, version = struct.unpack_from("<2I", commands[BUILD_VERSION])
    if version > oldest << 16:
        yield f"{path} needs macOS {version >> 16}.{version >> 8 & 255}"
    _symbols, _count, strings = struct.unpack_from("<3I", commands[SYMTAB])
    if strings % 8:
        yield f"{path} has its string table {strings % 8} bytes past a multiple of 8"
    if CODE_SIGNATURE not in commands:
        yield f"{path} has no signature"


found = [fault for name in sys.argv[2:] for fault in faults(Path(name), int(sys.argv[1]))]
sys.exit("\n".join(found) or None)
