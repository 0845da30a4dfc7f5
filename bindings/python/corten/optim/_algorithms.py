"""PyTorch's optimisers. `ways_to_run` takes `foreach`, `fused` and `capturable`, which change no result."""

from collections.abc import Callable
from typing import Any

from corten._creation import tensor
from corten._dicts import from_dict, to_dict
from corten._native import ArgumentError, Tensor, float64
from corten._settings import enable_grad
from corten.optim import _ops
from corten.optim._rules import ByRule
from corten.optim.optimizer import Optimizer, ParamsT


class SGD(ByRule):
    """Gradient descent, with optional momentum."""

    _rule = "sgd"

    def __init__(
        self,
        params: ParamsT,
        lr: float = 1e-3,
        momentum: float = 0,
        dampening: float = 0,
        weight_decay: float = 0,
        nesterov: bool = False,
        *,
        maximize: bool = False,
        **ways_to_run: Any,
    ) -> None:
        super().__init__(
            params,
            ways_to_run,
            lr=lr,
            momentum=momentum,
            dampening=dampening,
            weight_decay=weight_decay,
            nesterov=nesterov,
            maximize=maximize,
        )


class Adam(ByRule):
    """Scales the mean gradient by its root mean square."""

    _rule = "adam"

    def __init__(
        self,
        params: ParamsT,
        lr: float = 1e-3,
        betas: tuple[float, float] = (0.9, 0.999),
        eps: float = 1e-8,
        weight_decay: float = 0,
        amsgrad: bool = False,
        *,
        decoupled_weight_decay: bool = False,
        maximize: bool = False,
        **ways_to_run: Any,
    ) -> None:
        super().__init__(
            params,
            ways_to_run,
            lr=lr,
            betas=betas,
            eps=eps,
            weight_decay=weight_decay,
            amsgrad=amsgrad,
            decoupled_weight_decay=decoupled_weight_decay,
            maximize=maximize,
        )


class AdamW(Adam):
    """Adam, with weight decay that shrinks the parameters directly."""

    def __init__(
        self,
        params: ParamsT,
        lr: float = 1e-3,
        betas: tuple[float, float] = (0.9, 0.999),
        eps: float = 1e-8,
        weight_decay: float = 1e-2,
        amsgrad: bool = False,
        *,
        maximize: bool = False,
        **ways_to_run: Any,
    ) -> None:
        super().__init__(
            params, lr, betas, eps, weight_decay, amsgrad, decoupled_weight_decay=True, maximize=maximize, **ways_to_run
        )


class RMSprop(ByRule):
    """Scales the gradient by its recent root mean square."""

    _rule = "rmsprop"

    def __init__(
        self,
        params: ParamsT,
        lr: float = 1e-2,
        alpha: float = 0.99,
        eps: float = 1e-8,
        weight_decay: float = 0,
        momentum: float = 0,
        centered: bool = False,
        *,
        maximize: bool = False,
        **ways_to_run: Any,
    ) -> None:
        super().__init__(
            params,
            ways_to_run,
            lr=lr,
            alpha=alpha,
            eps=eps,
            weight_decay=weight_decay,
            momentum=momentum,
            centered=centered,
            maximize=maximize,
        )


class Adagrad(ByRule):
    """Scales the gradient by the root of all its squares so far."""

    _rule = "adagrad"

    def __init__(
        self,
        params: ParamsT,
        lr: float = 1e-2,
        lr_decay: float = 0,
        weight_decay: float = 0,
        initial_accumulator_value: float = 0,
        eps: float = 1e-10,
        *,
        maximize: bool = False,
        **ways_to_run: Any,
    ) -> None:
        super().__init__(
            params,
            ways_to_run,
            lr=lr,
            lr_decay=lr_decay,
            weight_decay=weight_decay,
            initial_accumulator_value=initial_accumulator_value,
            eps=eps,
            maximize=maximize,
        )


class Adadelta(ByRule):
    """Scales the gradient by the ratio of recent steps to recent gradients."""

    _rule = "adadelta"

    def __init__(
        self,
        params: ParamsT,
        lr: float = 1.0,
        rho: float = 0.9,
        eps: float = 1e-6,
        weight_decay: float = 0,
        *,
        maximize: bool = False,
        **ways_to_run: Any,
    ) -> None:
        super().__init__(params, ways_to_run, lr=lr, rho=rho, eps=eps, weight_decay=weight_decay, maximize=maximize)


class Adamax(ByRule):
    """Adam, with the greatest recent gradient as the scale."""

    _rule = "adamax"

    def __init__(
        self,
        params: ParamsT,
        lr: float = 2e-3,
        betas: tuple[float, float] = (0.9, 0.999),
        eps: float = 1e-8,
        weight_decay: float = 0,
        *,
        maximize: bool = False,
        **ways_to_run: Any,
    ) -> None:
        super().__init__(params, ways_to_run, lr=lr, betas=betas, eps=eps, weight_decay=weight_decay, maximize=maximize)


class NAdam(ByRule):
    """Adam, with Nesterov's momentum."""

    _rule = "nadam"

    def __init__(
        self,
        params: ParamsT,
        lr: float = 2e-3,
        betas: tuple[float, float] = (0.9, 0.999),
        eps: float = 1e-8,
        weight_decay: float = 0,
        momentum_decay: float = 4e-3,
        decoupled_weight_decay: bool = False,
        *,
        maximize: bool = False,
        **ways_to_run: Any,
    ) -> None:
        super().__init__(
            params,
            ways_to_run,
            lr=lr,
            betas=betas,
            eps=eps,
            weight_decay=weight_decay,
            momentum_decay=momentum_decay,
            decoupled_weight_decay=decoupled_weight_decay,
            maximize=maximize,
        )


class RAdam(ByRule):
    """Adam, which scales only once the variance is known well enough."""

    _rule = "radam"

    def __init__(
        self,
        params: ParamsT,
        lr: float = 1e-3,
        betas: tuple[float, float] = (0.9, 0.999),
        eps: float = 1e-8,
        weight_decay: float = 0,
        decoupled_weight_decay: bool = False,
        *,
        maximize: bool = False,
        **ways_to_run: Any,
    ) -> None:
        super().__init__(
            params,
            ways_to_run,
            lr=lr,
            betas=betas,
            eps=eps,
            weight_decay=weight_decay,
            decoupled_weight_decay=decoupled_weight_decay,
            maximize=maximize,
        )


class Rprop(ByRule):
    """Follows the gradient's sign, with a step size for each element."""

    _rule = "rprop"

    def __init__(
        self,
        params: ParamsT,
        lr: float = 1e-2,
        etas: tuple[float, float] = (0.5, 1.2),
        step_sizes: tuple[float, float] = (1e-6, 50),
        *,
        maximize: bool = False,
        **ways_to_run: Any,
    ) -> None:
        super().__init__(params, ways_to_run, lr=lr, etas=etas, step_sizes=step_sizes, maximize=maximize)


class ASGD(ByRule):
    """Gradient descent that also keeps the mean of the parameters."""

    _rule = "asgd"

    def __init__(
        self,
        params: ParamsT,
        lr: float = 1e-2,
        lambd: float = 1e-4,
        alpha: float = 0.75,
        t0: float = 1e6,
        weight_decay: float = 0,
        *,
        maximize: bool = False,
        **ways_to_run: Any,
    ) -> None:
        super().__init__(
            params, ways_to_run, lr=lr, lambd=lambd, alpha=alpha, t0=t0, weight_decay=weight_decay, maximize=maximize
        )


class Adafactor(ByRule):
    """Keeps a matrix's second moments by row and by column."""

    _rule = "adafactor"

    def __init__(
        self,
        params: ParamsT,
        lr: float = 1e-2,
        beta2_decay: float = -0.8,
        eps: tuple[float | None, float] = (None, 1e-3),
        d: float = 1.0,
        weight_decay: float = 0,
        *,
        maximize: bool = False,
        **ways_to_run: Any,
    ) -> None:
        super().__init__(
            params,
            ways_to_run,
            lr=lr,
            beta2_decay=beta2_decay,
            eps=eps,
            d=d,
            weight_decay=weight_decay,
            maximize=maximize,
        )


class Muon(ByRule):
    """Momentum made nearly orthogonal, for matrices."""

    _rule = "muon"

    def __init__(
        self,
        params: ParamsT,
        lr: float = 1e-3,
        weight_decay: float = 0.1,
        momentum: float = 0.95,
        nesterov: bool = True,
        ns_coefficients: tuple[float, float, float] = (3.4445, -4.775, 2.0315),
        eps: float = 1e-7,
        ns_steps: int = 5,
        adjust_lr_fn: str | None = None,
        *,
        maximize: bool = False,
        **ways_to_run: Any,
    ) -> None:
        super().__init__(
            params,
            ways_to_run,
            lr=lr,
            weight_decay=weight_decay,
            momentum=momentum,
            nesterov=nesterov,
            ns_coefficients=ns_coefficients,
            eps=eps,
            ns_steps=ns_steps,
            adjust_lr_fn=adjust_lr_fn,
            maximize=maximize,
        )


class LBFGS(Optimizer):
    """A quasi-Newton method over all the parameters at once. Its step needs a closure that gives the loss."""

    def __init__(
        self,
        params: ParamsT,
        lr: float = 1,
        max_iter: int = 20,
        max_eval: int | None = None,
        tolerance_grad: float = 1e-7,
        tolerance_change: float = 1e-9,
        history_size: int = 100,
        line_search_fn: str | None = None,
        *,
        maximize: bool = False,
    ) -> None:
        super().__init__(
            params,
            {
                "lr": lr,
                "max_iter": max_iter,
                "max_eval": max_eval,
                "tolerance_grad": tolerance_grad,
                "tolerance_change": tolerance_change,
                "history_size": history_size,
                "line_search_fn": line_search_fn,
                "maximize": maximize,
            },
        )

    def add_param_group(self, param_group: dict[str, Any]) -> None:
        if self.param_groups:
            raise ArgumentError("LBFGS takes only one group of parameters")
        super().add_param_group(param_group)

    def step(self, closure: Callable[[], Any] | None = None) -> Any:
        if closure is None:
            raise ArgumentError("LBFGS needs a closure that computes the loss and its gradients")
        (group,) = self.param_groups
        owner = group["params"][0]  # of the history, which is about all the parameters
        history = to_dict(self.state[owner])
        settings: dict[str, Any] = {name: group[name] for name in self.defaults} | {"lr": float(group["lr"])}
        loss = _ops.lbfgs_step(group["params"], lambda: _as_tensor(enable_grad()(closure)()), history, **settings)
        self.state[owner] = dict(from_dict(history))
        return loss

    def _copy_for(self, parameter: Tensor, value: Any, name: str) -> Any:
        return value.clone() if name == "t" else super()._copy_for(parameter, value, name)


def _as_tensor(loss: Any) -> Tensor:
    return loss if isinstance(loss, Tensor) else tensor(float(loss), float64, "cpu")
