"""Python's values from a pickle that the library has parsed. src/io/pickle_tape.c describes the tape.

Only built-in containers are made, and what the caller has listed. Any other object becomes plain data.
"""

import collections
import enum
import json
import math
import struct
from collections.abc import Callable, Iterable
from typing import Any

from corten import _native, _values, nn
from corten._dicts import Tensors
from corten._native import Tensor
from corten.serialization._listed import find_listed

Kind = enum.IntEnum(
    "Kind",
    "NONE BOOL INT FLOAT BIG_INT TEXT BYTES NAME TUPLE LIST SET DICT CALL PERSISTENT "
    "NO_ARRAY TENSOR NUMPY_ARRAY NUMPY_SCALAR",
    start=0,
)
HAS_PAIRS, IS_NEW = 1, 2
FIRST_PUT = 3  # among a call's items, after its callee, arguments and keywords
MOST_KEY_PARTS = 256  # hashing a tuple visits all that is in it, however much of that is shared

# Makers of plain values, whose cost is bounded by the size of their arguments.
PLAIN_MAKERS: dict[str, Callable[..., Any]] = {
    "builtins.set": lambda items=(): set(map(checked_key, items)),
    "builtins.frozenset": lambda items=(): frozenset(map(checked_key, items)),
    "builtins.complex": complex,
    "builtins.slice": slice,
    "builtins.range": range,
    "builtins.bytes": lambda: b"",
    "builtins.bytearray": lambda data=b"": bytearray(memoryview(data)),
    "_codecs.encode": lambda text, encoding: text.encode("latin1"),
    "collections.OrderedDict": lambda *pairs: collections.OrderedDict(),
    "collections.Counter": lambda counts=None: collections.Counter(dict.copy(counts or {})),
    "collections.deque": lambda items=(), maxlen=None: collections.deque(tuple.__add__(items, ()), maxlen),
    "collections.defaultdict": lambda factory=None: collections.defaultdict(factory if callable(factory) else None),
    "torch.Size": lambda sizes: _values.Size(tuple.__add__(sizes, ())),
    "torch.device": _values.device,
    "torch._utils._rebuild_parameter": lambda data, requires_grad, hooks: nn.Parameter(data, requires_grad),
}
PLAIN_TYPES = {f"builtins.{kind.__name__}": kind for kind in (bool, int, float, str, list, tuple, dict, set)}
MODULE_MEMBERS = ("_parameters", "_buffers", "_modules")


def checked_key(key: Any) -> Any:
    waiting, count = [key], 0
    while waiting:
        part = waiting.pop()
        if isinstance(part, tuple):
            count += len(part)
            if count > MOST_KEY_PARTS:
                raise ValueError(f"a key is past the limit of {MOST_KEY_PARTS} parts")
            waiting += part
    return key


def nested(items: list[Any], shape: list[int]) -> Any:
    """Row-major items as lists within lists."""
    if math.prod(shape) != len(items):
        raise ValueError(f"{len(items)} items cannot have the shape {shape}")
    for size in reversed(shape[1:] if items else ()):
        items = [items[at : at + size] for at in range(0, len(items), size)]
    return items if shape else items[0]


def take_texts(metadata: dict[str, str], name: str) -> Any:
    """Takes one of NumPy's arrays of text out of the metadata."""
    del metadata[f"{name}.dtype"]
    shape = json.loads(metadata.pop(f"{name}.shape"))
    if not shape:
        return metadata.pop(name)
    return nested([metadata.pop(f"{name}.{at}") for at in range(math.prod(shape))], shape)


def _attributes_in(state: Any) -> dict[Any, Any] | None:
    """A class with slots has a pair of dicts, of which the first may be None."""
    if (
        isinstance(state, tuple)
        and len(state) == 2
        and isinstance(state[0], dict | None)
        and isinstance(state[1], dict)
    ):
        return {**(state[0] or {}), **state[1]}
    return state if isinstance(state, dict) else None


class Tape:
    """Takes its parts out of `found`. `place_tensor` puts each tensor on its device."""

    def __init__(self, found: Tensors, name: str, place_tensor: Callable[[Tensor], Tensor], keeps_arrays: bool) -> None:
        del found.metadata[f"{name}.dtype"], found.metadata[f"{name}.shape"]
        self._fields = memoryview(_native.to_bytes(found.pop(name))).cast("q")
        self._bytes = _native.to_bytes(found.pop(f"{name}.bytes"))
        self._found, self._name, self._place_tensor = found, name, place_tensor
        self._keeps_arrays = keeps_arrays  # as NumPy's, and not as tensors
        self._made: dict[int, Any] = {}
        self._depth_in_listed = 0
        self._entries_left = len(self._fields) * 16  # for modules' state dicts, which repeat what they share

    def root(self) -> Any:
        value = self._value(1)
        # The rest are tensors that nothing keeps, such as a module's plain attributes.
        for place in list(self._found):
            if place.startswith(f"{self._name}.") and place.removeprefix(f"{self._name}.").isdigit():
                del self._found[place]
        return value

    def _items(self, place: int) -> list[int]:
        return self._fields[place + 5 : place + 5 + self._fields[place + 4]].tolist()

    def _values(self, places: Iterable[int]) -> list[Any]:
        return [self._value(place) for place in places]

    def _keep(self, place: int, value: Any) -> Any:
        """A container is kept before it is filled, since it may contain itself."""
        self._made[place] = value
        return value

    def _value(self, place: int) -> Any:
        if place in self._made:
            return self._made[place]
        kind, number, start = self._fields[place : place + 3]
        match kind:
            case Kind.NONE | Kind.BOOL | Kind.INT:
                return (None, bool(number), number)[kind]
            case Kind.FLOAT:
                return struct.unpack("d", struct.pack("q", number))[0]
            case Kind.BIG_INT:
                return self._keep(place, int.from_bytes(self._bytes[start : start + number], "little", signed=True))
            case Kind.TEXT:
                return self._keep(place, self._bytes[start : start + number].decode(errors="surrogateescape"))
            case Kind.BYTES:
                return self._keep(place, self._bytes[start : start + number])
            case Kind.NAME:
                return self._named(place)
            case Kind.TUPLE:
                return self._keep(place, tuple(self._values(self._items(place))))
            case Kind.LIST | Kind.SET | Kind.DICT:
                empty: Any = [] if kind == Kind.LIST else set() if kind == Kind.SET else {}
                return self._filled(self._keep(place, empty), self._items(place), kind == Kind.DICT)
            case Kind.CALL:
                return self._call(place, number)
            case Kind.PERSISTENT:
                return None  # the source of a class, which old files have
        return self._keep(place, self._array(place, kind, bool(number)))

    def _filled(self, container: Any, places: list[int], are_pairs: bool) -> Any:
        if are_pairs:
            for key, value in zip(places[::2], places[1::2], strict=True):
                container[checked_key(self._value(key))] = self._value(value)
        elif isinstance(container, set):
            container.update(map(checked_key, self._values(places)))
        elif places:
            container.extend(self._values(places))
        return container

    def _state(self, place: int) -> Any:
        return self._value(self._fields[place + 3]) if self._fields[place + 3] else None

    def _array(self, place: int, kind: int, requires_grad: bool) -> Any:
        name = f"{self._name}.{place}"
        if self._found.metadata.get(f"{name}.dtype") == "text":
            return take_texts(self._found.metadata, name)
        values = self._found.pop(name)
        if kind == Kind.NUMPY_SCALAR and not values.ndim:
            return values.item()
        if kind == Kind.NUMPY_ARRAY and f"{name}.dtype" not in self._found.metadata and self._keeps_arrays:
            return self._keep(place, values.numpy())
        values = self._keep(place, self._place_tensor(values).requires_grad_(requires_grad))
        if foreign := self._found.metadata.pop(f"{name}.dtype", None):
            del self._found.metadata[f"{name}.shape"]
            values.saved_dtype = foreign
        vars(values).update(_attributes_in(self._state(place)) or {})
        return values

    # Names and calls

    def _path(self, place: int) -> tuple[str, str]:
        """A name's module and its own name. Old files wrap a class in an id, with its source."""
        if self._fields[place] == Kind.PERSISTENT:
            place = self._items(self._items(place)[0])[1]
        if self._fields[place] != Kind.NAME:
            return "", ""
        module, name = self._values(self._items(place))
        return "builtins" if module == "__builtin__" else module, name

    def _allowed(self, module: str, name: str) -> Any:
        """What the caller has listed, and inside that, Corten's own layers and their functions."""
        if (listed := find_listed(module, name)) or not self._depth_in_listed:
            return listed
        if module in ("torch.nn.functional", "torch._C._nn") and name in nn.functional.__all__:
            return getattr(nn.functional, name)
        is_layer = (module == "torch.nn" or module.startswith("torch.nn.modules.")) and name[:1].isupper()
        return getattr(nn, "Linear" if name.endswith("QuantizableLinear") else name, None) if is_layer else None

    def _named(self, place: int) -> Any:
        module, name = self._path(place)
        if module == "torch" and isinstance(dtype := getattr(_native, name, None), _native.dtype):
            return dtype
        return self._allowed(module, name) or PLAIN_TYPES.get(f"{module}.{name}") or f"{module}.{name}"

    def _call(self, place: int, flags: int) -> Any:
        callee, arguments, _, *put = self._items(place)
        module, name = self._path(callee)
        if name == "_rebuild_parameter_with_state":
            data, requires_grad, _, state = self._value(arguments)
            vars(self._keep(place, nn.Parameter(data, requires_grad))).update(_attributes_in(state) or {})
            return self._made[place]
        if maker := PLAIN_MAKERS.get(f"{module}.{name}"):
            made = self._filled(self._keep(place, maker(*self._value(arguments))), put, bool(flags & HAS_PAIRS))
            if isinstance(made, collections.OrderedDict):  # a state dict has its layers' versions
                vars(made).update(_attributes_in(self._state(place)) or {})
            return made
        if module.startswith("numpy") and name == "_reconstruct":  # an array of objects
            _, shape, _, _, objects = self._state(place)
            return self._keep(place, nested(objects, list(shape)))
        if allowed := self._allowed(module, name):
            self._depth_in_listed += 1
            made = self._make_listed(place, allowed, flags)
            self._depth_in_listed -= 1
            return made
        if (members := self._members_of_module(place)) is None:
            return self._plain_data(place, bool(flags & HAS_PAIRS))
        if self._depth_in_listed:
            raise ValueError(f"a listed class holds a {module}.{name}; list that in safe_globals too")
        return self._state_dict(place, members)

    def _make_listed(self, place: int, allowed: Any, flags: int) -> Any:
        _, arguments, keywords, *put = self._items(place)
        given, named = self._value(arguments), self._value(keywords) or {}
        made = allowed.__new__(allowed, *given, **named) if flags & IS_NEW else allowed(*given)
        self._filled(self._keep(place, made), put, bool(flags & HAS_PAIRS))
        if (state := self._state(place)) is None:
            return made
        if hasattr(made, "__setstate__"):
            made.__setstate__(state)
        else:
            for attribute, value in (_attributes_in(state) or {}).items():
                object.__setattr__(made, attribute, value)
        return made

    def _plain_data(self, place: int, has_pairs: bool) -> Any:
        """A dict of its attributes and keys, a list of its items, or its arguments: whichever it has."""
        _, arguments, keywords, *put = self._items(place)
        given, has_state = self._value(arguments), self._fields[place + 3]
        if not has_state and not has_pairs and self._value(keywords) is None:
            return self._filled(self._keep(place, list(given)), put, False) if put else self._keep(place, given or {})
        data = self._keep(place, {})
        data.update(self._value(keywords) or {})
        if has_pairs:
            self._filled(data, put, True)
        elif put:
            data["items"] = self._values(put)
        if given:
            data["args"] = given
        state = self._state(place)
        if (attributes := _attributes_in(state)) is not None:
            data.update(attributes)
        elif has_state:
            data["state"] = state
        return data

    def _members_of_module(self, place: int) -> dict[str, int] | None:
        """The places of a module's attributes. None for any other object."""
        state = self._fields[place + 3]
        items = self._items(state) if state and self._fields[state] == Kind.DICT else []
        pairs = zip(items[::2], items[1::2], strict=True)
        members = {self._value(key): value for key, value in pairs if self._fields[key] == Kind.TEXT}
        return members if all(name in members for name in MODULE_MEMBERS) else None

    def _state_dict(self, place: int, members: dict[str, int]) -> Any:
        state = self._keep(place, collections.OrderedDict())
        parameters, buffers, children = (self._value(members[name]) for name in MODULE_MEMBERS)
        transient = (
            self._value(members["_non_persistent_buffers_set"]) if "_non_persistent_buffers_set" in members else ()
        )
        state.update(
            (name, x.detach())
            for name, x in {**parameters, **buffers}.items()
            if x is not None and name not in transient
        )
        for prefix, child in children.items():
            self._entries_left -= len(child or ())
            if self._entries_left < 0:
                raise ValueError("its modules share others past the limit")
            state.update([(f"{prefix}.{name}", x) for name, x in (child or {}).items()])
        return state
