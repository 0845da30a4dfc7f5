"""Recurrent layers and their cells."""

from collections.abc import Sequence
from typing import Any

from corten import _native
from corten._native import Tensor
from corten.nn import _functional_ops as _ops
from corten.nn.modules.linear import draw_uniformly
from corten.nn.modules.module import Module, shown
from corten.nn.modules.utils import new_parameter
from corten.nn.utils.rnn import PackedSequence

__all__ = ["GRU", "LSTM", "RNN", "GRUCell", "LSTMCell", "RNNBase", "RNNCell", "RNNCellBase"]


GATES = {"LSTM": 4, "GRU": 3, "RNN_TANH": 1, "RNN_RELU": 1}


def _plain_mode(nonlinearity: str) -> Any:
    if nonlinearity not in ("tanh", "relu"):
        raise _native.ArgumentError(f'the nonlinearity must be "tanh" or "relu", not {nonlinearity!r}')
    return f"RNN_{nonlinearity.upper()}"


class RNNBase(Module):
    def __init__(
        self,
        mode: Any,
        input_size: int,
        hidden_size: int,
        num_layers: int = 1,
        bias: bool = True,
        batch_first: bool = False,
        dropout: float = 0.0,
        bidirectional: bool = False,
        proj_size: int = 0,
        device: Any = None,
        dtype: Any = None,
    ) -> None:
        super().__init__()
        if hidden_size < 1 or num_layers < 1 or not 0 <= dropout <= 1 or not 0 <= proj_size < hidden_size:
            raise _native.ArgumentError(
                "hidden_size and num_layers must be positive, dropout from 0 to 1, and proj_size below hidden_size"
            )
        self.mode, self.input_size, self.hidden_size, self.num_layers = mode, input_size, hidden_size, num_layers
        self.bias, self.batch_first, self.dropout, self.bidirectional, self.proj_size = (
            bias,
            batch_first,
            float(dropout),
            bidirectional,
            proj_size,
        )
        self._all_weights: list[list[str]] = []
        gates, outputs, endings = (
            GATES[mode] * hidden_size,
            proj_size or hidden_size,
            ["", "_reverse"][: 1 + bidirectional],
        )
        for layer in range(num_layers):
            shapes: dict[str, Any] = {
                "weight_ih": (gates, outputs * len(endings) if layer else input_size),
                "weight_hh": (gates, outputs),
            }
            shapes |= {"bias_ih": (gates,), "bias_hh": (gates,)} if bias else {}
            shapes |= {"weight_hr": (proj_size, hidden_size)} if proj_size else {}
            for ending in endings:
                self._all_weights.append([f"{kind}_l{layer}{ending}" for kind in shapes])
                for name, shape in zip(self._all_weights[-1], shapes.values(), strict=True):
                    self.register_parameter(name, new_parameter(shape, device, dtype))
        self.reset_parameters()

    @property
    def all_weights(self) -> list[list[Tensor]]:
        return [[getattr(self, name) for name in names] for names in self._all_weights]

    def reset_parameters(self) -> None:
        draw_uniformly(self.hidden_size, *self.parameters())

    def flatten_parameters(self) -> None:
        """The weights may lie anywhere, so there is nothing to do."""

    def forward(self, input: Any, hx: Any = None) -> Any:
        """Gives the output at each step, and the last state, which for an LSTM is a pair."""
        state: Any = [] if hx is None else list(hx) if self.mode == "LSTM" else [hx]
        packed = input if isinstance(input, PackedSequence) else None
        if packed and packed.sorted_indices is not None:
            state = [x.index_select(1, packed.sorted_indices) for x in state]
        output, *state = _ops._recurrence(
            packed.data if packed else input,
            [x for weights in self.all_weights for x in weights],
            self.mode,
            *state,
            num_layers=self.num_layers,
            dropout=self.dropout if self.training else 0.0,
            bidirectional=self.bidirectional,
            batch_first=self.batch_first,
            batch_sizes=packed.batch_sizes.tolist() if packed else None,
        )  # type: ignore[misc]
        if packed and packed.unsorted_indices is not None:
            state = [x.index_select(1, packed.unsorted_indices) for x in state]
        return packed._replace(data=output) if packed else output, tuple(state) if self.mode == "LSTM" else state[0]

    def extra_repr(self) -> str:
        usual = {
            "proj_size": 0,
            "num_layers": 1,
            "bias": True,
            "batch_first": False,
            "dropout": 0,
            "bidirectional": False,
        }
        unusual = shown(self, *(name for name, value in usual.items() if getattr(self, name) != value))
        return ", ".join(filter(None, [f"{self.input_size}, {self.hidden_size}", unusual]))


class RNN(RNNBase):
    def __init__(
        self,
        input_size: int,
        hidden_size: int,
        num_layers: int = 1,
        nonlinearity: str = "tanh",
        bias: bool = True,
        batch_first: bool = False,
        dropout: float = 0.0,
        bidirectional: bool = False,
        device: Any = None,
        dtype: Any = None,
    ) -> None:
        super().__init__(
            _plain_mode(nonlinearity),
            input_size,
            hidden_size,
            num_layers,
            bias,
            batch_first,
            dropout,
            bidirectional,
            0,
            device,
            dtype,
        )

    @property
    def nonlinearity(self) -> Any:
        return self.mode.removeprefix("RNN_").lower()

    @nonlinearity.setter
    def nonlinearity(self, name: str) -> None:
        self.mode = _plain_mode(name)


class LSTM(RNNBase):
    def __init__(
        self,
        input_size: int,
        hidden_size: int,
        num_layers: int = 1,
        bias: bool = True,
        batch_first: bool = False,
        dropout: float = 0.0,
        bidirectional: bool = False,
        proj_size: int = 0,
        device: Any = None,
        dtype: Any = None,
    ) -> None:
        super().__init__(
            "LSTM",
            input_size,
            hidden_size,
            num_layers,
            bias,
            batch_first,
            dropout,
            bidirectional,
            proj_size,
            device,
            dtype,
        )


class GRU(RNNBase):
    def __init__(
        self,
        input_size: int,
        hidden_size: int,
        num_layers: int = 1,
        bias: bool = True,
        batch_first: bool = False,
        dropout: float = 0.0,
        bidirectional: bool = False,
        device: Any = None,
        dtype: Any = None,
    ) -> None:
        super().__init__(
            "GRU", input_size, hidden_size, num_layers, bias, batch_first, dropout, bidirectional, 0, device, dtype
        )


class RNNCellBase(Module):
    def __init__(
        self, input_size: int, hidden_size: int, bias: bool, num_chunks: int, device: Any = None, dtype: Any = None
    ) -> None:
        super().__init__()
        self.input_size, self.hidden_size, self.bias = input_size, hidden_size, bias
        gates = num_chunks * hidden_size
        self.weight_ih = new_parameter((gates, input_size), device, dtype)
        self.weight_hh = new_parameter((gates, hidden_size), device, dtype)
        for name in ("bias_ih", "bias_hh"):
            self.register_parameter(name, new_parameter((gates,) if bias else None, device, dtype))
        self.reset_parameters()

    def reset_parameters(self) -> None:
        draw_uniformly(self.hidden_size, *self.parameters())

    def _step(self, mode: Any, input: Tensor, *state: Any) -> Any:
        weights = [x for x in (self.weight_ih, self.weight_hh, self.bias_ih, self.bias_hh) if x is not None]
        return _ops._recurrence_step(input, weights, mode, *state)

    def extra_repr(self) -> str:
        return f"{self.input_size}, {self.hidden_size}{', bias=False' * (not self.bias)}"


class RNNCell(RNNCellBase):
    def __init__(
        self,
        input_size: int,
        hidden_size: int,
        bias: bool = True,
        nonlinearity: str = "tanh",
        device: Any = None,
        dtype: Any = None,
    ) -> None:
        super().__init__(input_size, hidden_size, bias, 1, device, dtype)
        self.nonlinearity = nonlinearity

    def forward(self, input: Tensor, hx: Tensor | None = None) -> Any:
        return self._step(_plain_mode(self.nonlinearity), input, hx).h_n


class LSTMCell(RNNCellBase):
    def __init__(
        self, input_size: int, hidden_size: int, bias: bool = True, device: Any = None, dtype: Any = None
    ) -> None:
        super().__init__(input_size, hidden_size, bias, 4, device, dtype)

    def forward(self, input: Tensor, hx: Sequence[Tensor] | None = None) -> Any:
        return self._step("LSTM", input, *(hx or ()))[1:]


class GRUCell(RNNCellBase):
    def __init__(
        self, input_size: int, hidden_size: int, bias: bool = True, device: Any = None, dtype: Any = None
    ) -> None:
        super().__init__(input_size, hidden_size, bias, 3, device, dtype)

    def forward(self, input: Tensor, hx: Tensor | None = None) -> Any:
        return self._step("GRU", input, hx).h_n
