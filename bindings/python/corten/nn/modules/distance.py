"""Distances between vectors."""

from corten._native import Tensor
from corten.nn import functional as F  # noqa: N812
from corten.nn.modules.module import Stateless, settings

__all__ = ["CosineSimilarity", "PairwiseDistance"]


@settings
class CosineSimilarity(Stateless):
    dim: int = 1
    eps: float = 1e-8

    def forward(self, x1: Tensor, x2: Tensor) -> Tensor:
        return F.cosine_similarity(x1, x2, self.dim, self.eps)


@settings
class PairwiseDistance(Stateless):
    p: float = 2.0
    eps: float = 1e-6
    keepdim: bool = False

    def forward(self, x1: Tensor, x2: Tensor) -> Tensor:
        return F.pairwise_distance(x1, x2, self.p, self.eps, self.keepdim)
