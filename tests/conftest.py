"""What every suite of tests shares."""

import random

import corten
import numpy as np
import pytest


@pytest.fixture(autouse=True)
def same_draws_in_any_order():
    """Workers take tests in no fixed order, so without this a test's random inputs would differ from run to run."""
    corten.manual_seed(0)
    np.random.seed(0)
    random.seed(0)
