"""GGUF files, whole and damaged, built byte by byte."""

import struct

U8, U16, U32, I32, F32, BOOL, STRING, ARRAY = 0, 2, 4, 5, 6, 7, 8, 9  # types of values
F32_TENSOR, Q8_0, IQ2_XS = 0, 8, 17  # and of tensors


def string(text):
    encoded = text.encode() if isinstance(text, str) else text
    return struct.pack("<Q", len(encoded)) + encoded


def array(kind, items, count=None):
    return struct.pack("<IQ", kind, len(items) if count is None else count) + b"".join(items)


def key(name, kind, value):
    return string(name) + struct.pack("<I", kind) + value


def number(name, value):
    return key(name, U32, struct.pack("<I", value))


def entry(name="w", shape=(8,), kind=F32_TENSOR, offset=0):
    return string(name) + struct.pack(f"<I{len(shape)}QIQ", len(shape), *reversed(shape), kind, offset)


def gguf(keys=(), entries=(), data=b"", version=3, alignment=32):
    header = b"GGUF" + struct.pack("<IQQ", version, len(entries), len(keys)) + b"".join([*keys, *entries])
    return header + bytes(-len(header) % alignment) + data


def part(position, parts=2, tensors=2, name=None, more=()):
    keys = [number("split.no", position), number("split.count", parts), number("split.tensors.count", tensors)]
    return gguf([*more, *keys], [entry(name or f"w{position}")], struct.pack("<8f", *[position] * 8))


def nested(depth):
    return array(ARRAY, [nested(depth - 1)]) if depth else array(U8, [])


TOKENS = [b"a", b"", "層".encode(), b"\0\xff\x1b[2J"]
# In the order in which Corten writes: texts first. Its one block is 0.5 times the numbers from -16 up.
TYPED = gguf(
    [
        key("general.architecture", STRING, string("toy")),
        number("general.alignment", 64),
        key("eps", F32, struct.pack("<f", 0.25)),
        key("on", BOOL, b"\1"),
        key("kinds", ARRAY, array(I32, [struct.pack("<i", -n) for n in range(9)])),
        key("tokens", ARRAY, array(STRING, [string(token) for token in TOKENS])),
        key("tree", ARRAY, array(ARRAY, [array(U8, [b"\7"]), array(ARRAY, [array(STRING, [string("leaf")])])])),
    ],
    [entry("q", (1, 32), Q8_0), entry("w", (2, 8), offset=64)],
    struct.pack("<e32b30x16f", 0.5, *range(-16, 16), *range(16)),
    alignment=64,
)

DAMAGED_GGUF = [
    (gguf(version=1), "version 1"),
    (gguf(version=3 << 24), "big-endian"),
    (b"tjgg\3\0\0\0", "GGML"),
    (b"GGUF" + struct.pack("<IQQ", 3, 2**63, 0), "limit of 1000000"),
    (b"GGUF" + struct.pack("<IQQ", 3, 0, 10**5 + 1), "limit of 100000 values"),
    (gguf([key("a", ARRAY, array(ARRAY, [nested(0)] * (10**5 + 1)))]), "a: .*100000 values"),
    (b"GGUF" + struct.pack("<IQQ", 3, 10**6, 0), "too short to list"),
    (gguf([key("a", 13, b"")]), "a: .*number 13"),
    (gguf([key("a", STRING, struct.pack("<Q", 2**64 - 1))]), "a: .*a length is"),
    (gguf([key("a", ARRAY, array(STRING, [], 2**40))]), "a: .*truncated"),
    (gguf([key("a", ARRAY, array(U32, [], 2**62))]), "a: .*damaged"),
    (gguf([key("a", ARRAY, nested(65))]), "nested past"),
    (gguf([key("a" * 300, ARRAY, nested(1))]), "256 bytes"),
    (gguf([number("a" * 65536, 1)]), "limit of 65535"),
    (gguf([number("a\0b", 1)]), "null character"),
    (gguf([number("a:offsets", 1)]), "no key may end"),
    (gguf([number("a", 1), key("a", STRING, string(""))]), "a: .*twice"),
    (gguf([key("a", ARRAY, nested(1)), number("a", 1)]), "occurs twice"),
    (gguf([number("general.alignment", 0)]), "general.alignment"),
    (gguf([number("general.alignment", 48)]), "power of two"),
    (gguf([], [entry(kind=IQ2_XS)]), "w: .*IQ2_XS"),
    (gguf([], [entry(kind=999)]), "w: .*999"),
    (gguf([], [entry(shape=(32, 8), kind=Q8_0)]), "w: .*blocks of 32"),
    (gguf([], [entry(shape=(), kind=Q8_0)]), "do not fill"),
    (gguf([], [entry(shape=(2**40, 2**40))]), r"w: .*2\^58"),
    (gguf([], [entry(shape=(2**63,))]), "w: .*negative"),
    (gguf([], [entry(shape=(1,) * 33)]), "w: .*32"),
    (gguf([], [entry(shape=(2**40,))], bytes(32)), 'truncated: "w"'),
    (gguf([], [entry(offset=2**64 - 32)], bytes(32)), "from offset"),
    (gguf([], [entry(offset=4)], bytes(64)), "alignment, 32"),
    (gguf([], [entry(), entry("v")], bytes(64)), "overlaps the tensor"),
    (gguf([], [entry(), entry(offset=32)], bytes(64)), "two tensors"),
    (part(1), "part 2 of 2"),
    (part(0), "-00001-of-00002.gguf"),
    (gguf([number("split.count", 2)]), "lacks split.no"),
]
