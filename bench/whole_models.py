"""Whole models for models.py, as users write them, in what Corten and PyTorch share.

Each entry takes the library, and gives a module and the shapes of its inputs. A "step" gives a loss.
"""

import math
from collections.abc import Callable
from typing import Any

Shape = tuple[int, ...]
Model = tuple[Any, list[Shape]]


def with_forward(lib: Any, forward: Callable[..., Any], **members: Any) -> Any:
    made = type("Model", (lib.nn.Module,), {"forward": forward})()
    for name, member in members.items():
        setattr(made, name, member)
    return made


def residual(lib: Any, *layers: Any) -> Any:
    return with_forward(lib, lambda self, x: x + self.body(x), body=lib.nn.Sequential(*layers))


def with_loss(lib: Any, net: Any) -> Any:
    return with_forward(lib, lambda self, x: -self.net(x).log_softmax(-1)[..., 0].mean(), net=net)


# Convolutions


def normed(lib: Any, inputs: int, outputs: int, size: int, stride: int = 1, groups: int = 1) -> list[Any]:
    convolution = lib.nn.Conv2d(inputs, outputs, size, stride, size // 2, groups=groups, bias=False)
    return [convolution, lib.nn.BatchNorm2d(outputs)]


def classifying(lib: Any, width: int, *layers: Any) -> Any:
    return lib.nn.Sequential(*layers, lib.nn.AdaptiveAvgPool2d(1), lib.nn.Flatten(), lib.nn.Linear(width, 100))


def bottlenecks(lib: Any) -> Model:
    relu, layers = lib.nn.ReLU, [*normed(lib, 3, 64, 7, 2), lib.nn.ReLU(), lib.nn.MaxPool2d(3, 2, 1)]
    for width in (128, 256, 512):
        layers += [*normed(lib, width // 2, width, 1, 1 + (width > 128)), relu()]
        for _ in range(3):
            body = [*normed(lib, width, width // 4, 1), relu(), *normed(lib, width // 4, width // 4, 3), relu()]
            layers += [residual(lib, *body, *normed(lib, width // 4, width, 1)), relu()]
    return classifying(lib, 512, *layers), [(1, 3, 200, 200)]


def squeezed_and_excited(lib: Any) -> Model:
    nn = lib.nn

    def gate(wide: int) -> Any:
        weigh = nn.Sequential(nn.Conv2d(wide, wide // 16, 1), nn.SiLU(), nn.Conv2d(wide // 16, wide, 1), nn.Sigmoid())
        return with_forward(lib, lambda self, x: x * self.weigh(x.mean((2, 3), keepdim=True)), weigh=weigh)

    layers = [*normed(lib, 3, 20, 3, 2), nn.SiLU()]
    for width, taps in ((40, 3), (80, 5), (160, 5)):
        layers += normed(lib, width // 2, width, 3, 2)
        for _ in range(2):
            wide = 4 * width
            body = [*normed(lib, width, wide, 1), nn.SiLU(), *normed(lib, wide, wide, taps, groups=wide), nn.SiLU()]
            layers.append(residual(lib, *body, gate(wide), *normed(lib, wide, width, 1)))
    return classifying(lib, 160, *layers), [(1, 3, 192, 192)]


def densely_connected(lib: Any) -> Model:
    nn = lib.nn

    def grown(width: int) -> Any:
        body = nn.Sequential(nn.BatchNorm2d(width), nn.ReLU(), *normed(lib, width, 96, 1), nn.ReLU())
        body.append(nn.Conv2d(96, 24, 3, padding=1))
        return with_forward(lib, lambda self, x: lib.cat([x, self.body(x)], 1), body=body)

    layers = [*normed(lib, 3, 48, 5, 2), nn.MaxPool2d(2), *(grown(48 + 24 * at) for at in range(6))]
    layers += [nn.Conv2d(192, 96, 1), nn.AvgPool2d(2), *(grown(96 + 24 * at) for at in range(6))]
    return classifying(lib, 240, *layers), [(1, 3, 160, 160)]


def convolutional_step(lib: Any) -> Model:
    layers = []
    for inputs, outputs in ((3, 24), (24, 48), (48, 96)):
        layers += [*normed(lib, inputs, outputs, 3), lib.nn.GELU(), lib.nn.MaxPool2d(2)]
    return with_loss(lib, classifying(lib, 96, *layers)), [(24, 3, 40, 40)]


# Sequences


def transformer_layers(lib: Any, width: int, heads: int, depth: int) -> list[Any]:
    nn = lib.nn

    def attend(self: Any, x: Any) -> Any:
        query, key, value = self.split(x).unflatten(-1, (3, heads, -1)).permute(2, 0, 3, 1, 4).unbind()
        weights = (query @ key.transpose(-1, -2) / math.sqrt(width // heads)).softmax(-1)
        return self.join((weights @ value).transpose(1, 2).flatten(2))

    layers = []
    for _ in range(depth):
        attention = with_forward(lib, attend, split=nn.Linear(width, 3 * width), join=nn.Linear(width, width))
        feed = [nn.Linear(width, 4 * width), nn.GELU(), nn.Linear(4 * width, width)]
        layers += [residual(lib, nn.LayerNorm(width), attention), residual(lib, nn.LayerNorm(width), *feed)]
    return layers


def vision_transformer(lib: Any) -> Model:
    def run(self: Any, x: Any) -> Any:
        return self.layers(self.patches(x).flatten(2).transpose(1, 2)).mean(1)

    layers = lib.nn.Sequential(*transformer_layers(lib, 192, 3, 6))
    return with_forward(lib, run, patches=lib.nn.Conv2d(3, 192, 16, 16), layers=layers), [(1, 3, 224, 224)]


def transformer_step(lib: Any) -> Model:
    return with_loss(lib, lib.nn.Sequential(*transformer_layers(lib, 128, 4, 3))), [(8, 48, 128)]


def recurrent_cells(lib: Any) -> Model:
    def run(self: Any, steps: Any) -> Any:
        hidden = cell = lib.zeros_like(steps[0])
        for x in steps.unbind():
            keep, forget, new, show = (self.of_input(x) + self.of_hidden(hidden)).chunk(4, 1)
            cell = forget.sigmoid() * cell + keep.sigmoid() * new.tanh()
            hidden = show.sigmoid() * cell.tanh()
        return hidden

    return with_forward(lib, run, of_input=lib.nn.Linear(128, 512), of_hidden=lib.nn.Linear(128, 512)), [(20, 8, 128)]


def perceptron_step(lib: Any) -> Model:
    nn = lib.nn
    net = nn.Sequential(
        nn.Linear(100, 256), nn.LayerNorm(256), nn.SiLU(), nn.Linear(256, 256), nn.SiLU(), nn.Linear(256, 10)
    )
    return with_loss(lib, net), [(128, 100)]


# Arrays


def option_prices(lib: Any) -> Model:
    def run(_: Any, spot: Any, strike: Any, years: Any) -> Any:
        spot, strike, years = spot.abs() + 1, strike.abs() + 1, years.abs() + 0.1
        spread = 0.3 * years.sqrt()
        upper = ((spot / strike).log() + 0.065 * years) / spread
        normal = [0.5 * (1 + (d / math.sqrt(2)).erf()) for d in (upper, upper - spread)]
        return spot * normal[0] - strike * (-0.02 * years).exp() * normal[1]

    return with_forward(lib, run), [(1_000_000,)] * 3


def heat_in_a_cube(lib: Any) -> Model:
    def run(_: Any, heat: Any) -> Any:
        for _ in range(3):
            p = lib.nn.functional.pad(heat, (1,) * 6)
            sides = p[2:, 1:-1, 1:-1] + p[:-2, 1:-1, 1:-1] + p[1:-1, 2:, 1:-1] + p[1:-1, :-2, 1:-1]
            heat = heat + 0.1 * (sides + p[1:-1, 1:-1, 2:] + p[1:-1, 1:-1, :-2] - 6 * heat)
        return heat

    return with_forward(lib, run), [(90, 100, 110)]


def soft_clusters(lib: Any) -> Model:
    def run(_: Any, points: Any, centres: Any) -> Any:
        shares = (-((points[:, None] - centres) ** 2).sum(-1)).softmax(1)
        return shares.T @ points / shares.sum(0)[:, None]

    return with_forward(lib, run), [(10_000, 16), (50, 16)]


MODELS: dict[str, Callable[[Any], Model]] = {
    "bottleneck ResNet": bottlenecks,
    "squeeze and excite": squeezed_and_excited,
    "DenseNet": densely_connected,
    "vision transformer": vision_transformer,
    "LSTM by hand": recurrent_cells,
    "option prices": option_prices,
    "heat in a cube": heat_in_a_cube,
    "soft clusters": soft_clusters,
    "perceptron step": perceptron_step,
    "convolutional step": convolutional_step,
    "transformer step": transformer_step,
}
