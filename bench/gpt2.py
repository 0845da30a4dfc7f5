"""A training step of GPT-2 small, written once for Corten and PyTorch. The weights and the tokens are random."""

from collections.abc import Callable
from types import ModuleType
from typing import Any

import numpy as np

VOCABULARY, CONTEXT, WIDTH, HEADS, LAYERS = 50257, 1024, 768, 12, 12


def make_model(library: ModuleType, device: str) -> Any:
    """Both libraries get the same weights."""
    nn = library.nn

    def block() -> Any:
        sizes = {"qkv": (1, 3), "mixed": (1, 1), "up": (1, 4), "down": (4, 1)}
        layers = {name: nn.Linear(fan_in * WIDTH, fan_out * WIDTH) for name, (fan_in, fan_out) in sizes.items()}
        return nn.ModuleDict({**layers, "first_norm": nn.LayerNorm(WIDTH), "second_norm": nn.LayerNorm(WIDTH)})

    model = nn.ModuleDict(
        {
            "words": nn.Embedding(VOCABULARY, WIDTH),
            "places": nn.Embedding(CONTEXT, WIDTH),
            "blocks": nn.ModuleList([block() for _ in range(LAYERS)]),
            "norm": nn.LayerNorm(WIDTH),
        }
    ).to(device)
    rng = np.random.default_rng(0)
    with library.no_grad():
        for name, parameter in model.named_parameters():
            if "norm" not in name:
                parameter.copy_(library.from_numpy(0.02 * rng.standard_normal(tuple(parameter.shape), np.float32)))
    return model


def loss_of(library: ModuleType, model: Any, tokens: Any, targets: Any, dropout: float) -> Any:
    """`dropout` is attention's."""
    functional = library.nn.functional
    batch, length = tokens.shape
    x = model["words"](tokens) + model["places"].weight[:length]
    for block in model["blocks"]:
        parts = block["qkv"](block["first_norm"](x)).split(WIDTH, dim=2)
        query, key, value = (part.view(batch, length, HEADS, -1).transpose(1, 2) for part in parts)
        attended = functional.scaled_dot_product_attention(query, key, value, dropout_p=dropout, is_causal=True)
        x = x + block["mixed"](attended.transpose(1, 2).reshape(batch, length, WIDTH))
        x = x + block["down"](functional.gelu(block["up"](block["second_norm"](x)), approximate="tanh"))
    logits = functional.linear(model["norm"](x), model["words"].weight)
    return functional.cross_entropy(logits.view(-1, VOCABULARY), targets.view(-1))


def make_batch(library: ModuleType, device: str, batch: int = 8, length: int = CONTEXT) -> tuple[Any, Any]:
    text = np.random.default_rng(length).integers(0, VOCABULARY, (batch, length + 1))
    return library.from_numpy(text[:, :-1].copy()).to(device), library.from_numpy(text[:, 1:].copy()).to(device)


def make_step(library: ModuleType, device: str, dropout: float, **adam_options: bool) -> Callable[[Any, Any], Any]:
    """Forward under bfloat16 autocast, backward, clipping and AdamW. The step returns its loss, on the device."""
    model = make_model(library, device)
    parameters = list(model.parameters())
    optimizer = library.optim.AdamW(parameters, lr=3e-4, **adam_options)

    def step(tokens: Any, targets: Any) -> Any:
        optimizer.zero_grad()
        with library.autocast(device.partition(":")[0], dtype=library.bfloat16):
            loss = loss_of(library, model, tokens, targets, dropout)
        loss.backward()
        library.nn.utils.clip_grad_norm_(parameters, 1.0)
        optimizer.step()
        return loss.detach()

    return step
