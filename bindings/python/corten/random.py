"""The default generator's seed and state."""

import secrets

from corten._extras import manual_seed
from corten._functions import get_rng_state, initial_seed, set_rng_state

__all__ = ["get_rng_state", "initial_seed", "manual_seed", "seed", "set_rng_state"]


def seed() -> int:
    """Restarts from a seed that the system picks, and gives it."""
    return manual_seed(secrets.randbits(63)).initial_seed()
