"""Bytes as one word that survives a chat or a form: Crockford's base 32, with a checksum at its end."""

import base64
import zlib

LOOK_ALIKES = str.maketrans("OIL", "011")

_STANDARD, _CROCKFORD = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567", "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_CHECKSUM_BYTES = 4


def seal(data: bytes) -> str:
    word = base64.b32encode(data + _checksum(data)).decode().rstrip("=")
    return word.translate(str.maketrans(_STANDARD, _CROCKFORD))


def unseal(word: str) -> bytes:
    """What a word of capitals and digits holds, or nothing if its checksum fails."""
    decoded = unchecked(word)
    data, checksum = decoded[:-_CHECKSUM_BYTES], decoded[-_CHECKSUM_BYTES:]
    return data if checksum == _checksum(data) else b""


def unchecked(word: str) -> bytes:
    """As many whole bytes as it holds. A U, which no sealed word has, reads as some other digit."""
    standard = word.translate(str.maketrans(_CROCKFORD, _STANDARD))
    return base64.b32decode(standard + "A" * (-len(word) % 8))[: len(word) * 5 // 8]


def pack_digits(digits: list[tuple[int, int]]) -> bytes:
    """Each digit comes with its base. They make one number, with the first lowest and a 1 above the last."""
    number = 1
    for digit, base in reversed(digits):
        number = number * base + digit
    return number.to_bytes((number.bit_length() + 7) // 8, "big")


class Digits:
    """Reads what `pack_digits` wrote."""

    def __init__(self, data: bytes) -> None:
        self._number = int.from_bytes(data, "big")

    def take(self, base: int) -> int:
        self._number, digit = divmod(self._number, base)
        if not self._number:
            raise ValueError("too few digits")
        return digit

    @property
    def left(self) -> bool:
        return self._number != 1


def _checksum(data: bytes) -> bytes:
    return zlib.crc32(data).to_bytes(_CHECKSUM_BYTES, "big")
