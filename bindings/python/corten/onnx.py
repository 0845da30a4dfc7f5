"""ONNX models in and out. `load` gives a module that runs on any device and can be trained."""

import contextlib
import os
import shutil
import tempfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextvars import ContextVar
from pathlib import Path
from typing import IO, Any, NamedTuple

from corten import _creation, _dicts, _native, _settings, nn
from corten._native import Tensor, dtype

__all__ = ["Model", "Port", "export", "is_in_onnx_export", "load"]

_ops = _native.ops_in("onnx.")
_is_exporting = ContextVar("is_exporting", default=False)

# ---- Importing ----


class Port(NamedTuple):
    """An input or an output. A free size is its label, and what the file does not say is None."""

    name: str
    dtype: dtype | None
    shape: tuple[int | str | None, ...] | None


def _ports(described: _native.Dict) -> tuple[Port, ...]:
    examples = _dicts.from_dict(described)
    notes = examples.metadata

    def port(name: str, x: Tensor) -> Port:
        sizes = tuple(notes.get(f"{name}.{dim}", size) for dim, size in enumerate(x.shape))
        shape = tuple(None if size == "" else size for size in sizes)
        return Port(name, None if f"{name}.dtype" in notes else x.dtype, None if f"{name}.shape" in notes else shape)

    return tuple(port(name, x) for name, x in examples.items())


class _Graph:
    """All of a model but its weights. It never changes, so copies of a Model share it."""

    def __init__(self, native: _native.Module) -> None:
        self.native = native

    def __deepcopy__(self, memo: dict[int, Any]) -> "_Graph":
        return self

    def __reduce__(self) -> Any:
        raise TypeError("an imported ONNX model cannot be pickled; save its state_dict, or export it")


def _name_beside_attributes(owner: Any, name: str) -> str:
    """A module could no longer set its `training`, say, if a member had that name."""
    return f"{name}_" if name.rstrip("_") in vars(owner) else name


def _weight_of(owner: Any, name: str) -> Any:
    """The tables come first, since a file may call a weight `half` or `train`. Pruning leaves a plain attribute."""
    found = owner._parameters.get(name)
    if found is None:
        found = owner._buffers.get(name)
    return getattr(owner, name) if found is None else found


class Model(nn.Module):
    """An imported model. Its weights are members under their names in the file, such as `model.fc.weight`."""

    def __init__(self, native: _native.Module) -> None:
        super().__init__()
        self.inputs = _ports(_ops["_inputs"](native))
        self.outputs = _ports(_ops["_outputs"](native))
        self.metadata: dict[str, str] = _dicts.from_dict(_ops["_metadata"](native)).metadata
        self._graph = _Graph(native)
        # Each is the position of its owner among the modules that hold weights, and its name there. This one is first.
        self._holders: dict[tuple[int, str], int] = {}
        self._weights: list[tuple[int, str]] = []
        for path, values in _dicts.from_dict(_ops["_take_weights"](native)).items():
            self._add_weight(path, values)
        self.eval()

    def _add_weight(self, path: str, values: Tensor) -> None:
        """A file's names may be anything, so they go straight into the tables."""
        *way, name = path.split(".")
        owner: Any = self
        place = 0
        for part in way:
            step = _name_beside_attributes(owner, part)
            owner = owner._modules.setdefault(step, nn.Module())
            place = self._holders.setdefault((place, step), len(self._holders) + 1)
        name = _name_beside_attributes(owner, name)
        if _ops["_is_parameter"](values):
            owner._parameters[name] = nn.Parameter(values.detach(), values.requires_grad)
        else:
            owner._buffers[name] = values
        self._weights.append((place, name))

    def _current_weights(self) -> list[Tensor]:
        """Any of them, or a module on the way to one, may have been replaced."""
        owners: list[Any] = [self]
        for place, name in self._holders:
            owners.append(owners[place]._modules[name])
        return [_weight_of(owners[place], name) for place, name in self._weights]

    def _in_order(self, given: Sequence[Tensor | None], named: dict[str, Tensor]) -> list[Tensor | None]:
        names = [port.name for port in self.inputs]
        if len(given) > len(names):
            raise TypeError(f"the model takes {len(names)} inputs, but got {len(given)}")
        if unknown := [name for name in named if name not in names[len(given) :]]:
            raise TypeError(f"{unknown[0]!r} is not among the inputs that are left: {names[len(given) :]}")
        return [*given, *(named.get(name) for name in names[len(given) :])]

    def forward(self, /, *given: Tensor | None, **named: Tensor) -> Any:
        """Takes the inputs in order or by name, and gives a tensor, or a tuple of several."""
        inputs = self._in_order(given, named) if named or len(given) != len(self.inputs) else given
        outputs = _ops["_run"](self._graph.native, inputs, self._current_weights())
        return outputs[0] if len(outputs) == 1 else outputs

    def extra_repr(self) -> str:
        return " -> ".join(", ".join(port.name for port in ports) for ports in (self.inputs, self.outputs))


def load(f: str | os.PathLike[str] | bytes | IO[bytes], device: Any = None, dtype: dtype | None = None) -> Model:
    """Reads an ONNX model from its path, its bytes or an open file. External data needs the path."""
    if isinstance(f, (str, os.PathLike)):
        return Model(_ops["_load"](os.fspath(f), device, dtype))
    data = bytearray(f if isinstance(f, (bytes, bytearray, memoryview)) else f.read())
    values = _creation.frombuffer(data, dtype=_native.uint8) if data else _creation.tensor([], dtype=_native.uint8)
    return Model(_ops["_load_bytes"](values, device, dtype))


# ---- Exporting ----


def is_in_onnx_export() -> bool:
    return _is_exporting.get()


def _tensors_in(value: Any) -> Iterator[Tensor]:
    if isinstance(value, Tensor):
        yield value
    elif isinstance(value, (tuple, list, Mapping)):
        for item in value.values() if isinstance(value, Mapping) else value:
            yield from _tensors_in(item)


def _with_tensors(value: Any, tensors: Iterator[Tensor]) -> Any:
    """The same nesting, with the next of `tensors` in the place of each tensor."""
    if isinstance(value, Tensor):
        return next(tensors)
    if isinstance(value, Mapping):
        return {key: _with_tensors(item, tensors) for key, item in value.items()}
    if isinstance(value, (tuple, list)):
        items = [_with_tensors(item, tensors) for item in value]
        return type(value)(*items) if hasattr(value, "_fields") else type(value)(items)
    return value


def _free_sizes(names: Sequence[str], examples: Sequence[Tensor], axes: Mapping[str, Any]) -> dict[str, str]:
    """As the library takes them: NAME.DIM, and a label."""
    labels = {}
    for name, example in zip(names, examples, strict=True):
        dims = axes.get(name) or {}
        for dim, label in dims.items() if isinstance(dims, Mapping) else ((dim, "") for dim in dims):
            if label is not None:
                labels[f"{name}.{dim + example.ndim if dim < 0 else dim}"] = getattr(label, "__name__", str(label))
    return labels


def _input_names(args: tuple[Any, ...], kwargs: dict[str, Any], given: Sequence[str]) -> list[str]:
    count = len(list(_tensors_in(args)))
    names = ["input"] if count == 1 else [f"input_{i}" for i in range(count)]
    for key, value in kwargs.items():
        names += [key] if isinstance(value, Tensor) else [f"{key}_{i}" for i, _ in enumerate(_tensors_in(value))]
    if len(given) > len(names) or len(set(given)) < len(given):
        raise ValueError(f"export: `input_names` must be at most {len(names)} different names")
    return [*given, *names[len(given) :]]


def _save(f: str | os.PathLike[str] | IO[bytes], write: Callable[[str], None]) -> None:
    if isinstance(f, (str, os.PathLike)):
        write(os.fspath(f))
        return
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "model.onnx")
        write(str(path))
        if len(os.listdir(folder)) > 1:
            raise ValueError("export: a model with external data needs a path")
        with path.open("rb") as written:
            shutil.copyfileobj(written, f)


def export(
    model: Callable[..., Any],
    args: Any,
    f: str | os.PathLike[str] | IO[bytes],
    *,
    kwargs: Mapping[str, Any] | None = None,
    input_names: Sequence[str] | None = None,
    output_names: Sequence[str] | None = None,
    opset_version: int | None = None,
    dynamic_axes: Mapping[str, Any] | None = None,
    dynamic_shapes: Mapping[str, Any] | Sequence[Any] | None = None,
    external_data: bool = False,
    export_params: bool = True,
    do_constant_folding: bool = True,
    verbose: bool | None = None,
    dynamo: bool = True,
) -> None:
    """Writes what a module, in eval mode, or a function does to arguments like these.

    The sizes that `dynamic_axes` or `dynamic_shapes` name are free. With neither, the batch is, if the model allows it.
    The last three options are PyTorch's, and choose only how its exporter goes about the work.
    """
    if not export_params:
        raise ValueError("export: the weights are always written, so `export_params` must be True")
    arguments = (args if isinstance(args, tuple) else (args,), dict(kwargs or {}))
    examples = list(_tensors_in(arguments))
    names = _input_names(*arguments, input_names or ())
    axes = dynamic_shapes if dynamic_axes is None else dynamic_axes
    by_name = dict(zip(names, axes, strict=True)) if isinstance(axes, Sequence) else axes or {}
    if unknown := [name for name in by_name if name not in (*names, *(output_names or ()))]:
        raise ValueError(f"export: {unknown[0]!r} has free sizes, but is not among {names} or `output_names`")
    inputs = _dicts.to_dict(dict(zip(names, examples, strict=True)), _free_sizes(names, examples, by_name))

    def call(*tensors: Tensor) -> tuple[Tensor, ...]:
        positional, named = _with_tensors(arguments, iter(tensors))
        return tuple(_tensors_in(model(*positional, **named)))

    holder = model if isinstance(model, nn.Module) else nn.Module()
    modes = [(each, each.training) for each in holder.modules()]
    token = _is_exporting.set(True)
    try:
        holder.eval()
        with _settings.no_grad():
            call(*(x.clone() for x in examples))  # so that what it makes at its first call has values
        options = {
            "weights": _dicts.to_dict(dict((*holder.named_parameters(), *holder.named_buffers()))),
            "output_names": _dicts.to_dict({}, {str(i): name for i, name in enumerate(output_names or ())}),
            "opset": opset_version or 20,
            "external_data": external_data,
        }

        def write(path: str) -> None:
            if axes is None:
                with contextlib.suppress(Exception):  # a failure that is not the batch's fault comes again
                    _ops["_export"](call, inputs, path, free_batch=True, **options)
                    return
            _ops["_export"](call, inputs, path, free_batch=False, **options)

        _save(f, write)
    finally:
        _is_exporting.reset(token)
        for each, was_training in modes:
            each.training = was_training
