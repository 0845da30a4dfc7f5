"""What the extension does for itself because Python's limited API does not."""

import gc
import inspect
import sys

import corten
import pytest
from corten import nn


def test_an_op_takes_a_tuple_and_a_dict_and_keeps_neither():
    x, alpha = corten.ones(2), 2.5
    before = sys.getrefcount(x), sys.getrefcount(alpha)
    assert corten.add.__call__(x, other=x, alpha=alpha).tolist() == [3.5, 3.5]
    with pytest.raises(TypeError, match="argument of type object"):
        corten.add.__call__(x, object(), alpha=alpha)
    gc.collect()  # the traceback
    assert (sys.getrefcount(x), sys.getrefcount(alpha)) == before


def test_an_op_binds_as_a_function_does():
    x = corten.ones(4)
    bound = x.view
    assert inspect.ismethod(bound) and bound.__self__ is x and bound.__func__ is corten.Tensor.view
    assert bound(*(2, 2)).shape == (2, 2)
    with pytest.raises(TypeError):
        type(corten.add)()


def test_a_class_hides_a_member_wherever_it_is_in_the_order():
    class Mixin:
        pass

    class Mixed(nn.Linear, Mixin):
        pass

    class Keyed(nn.Module, dict):
        pass

    layer, keyed = Mixed(2, 2), Keyed()
    assert layer.bias is layer._parameters["bias"]
    Mixin.bias = "the class's"
    assert layer.bias == "the class's"
    keyed._modules.update(items=layer, child=layer)
    assert list(keyed.items()) == [] and keyed.child is layer


@pytest.mark.parametrize(
    "method, names", [("__getattr__", {"weight", "bias"}), ("__getattribute__", {"forward", "bias"})]
)
def test_a_subclass_sees_each_look_up(method, names):
    seen = set()

    def spy(self, name):
        seen.add(name)
        return getattr(nn.Linear, method)(self, name)

    layer = type("Spied", (nn.Linear,), {method: spy})(2, 2)
    seen.clear()
    layer(corten.ones(2))
    assert names <= seen


def test_a_list_is_read_past_its_subclass():
    class Lying(list):
        def __len__(self):
            return 100

    assert corten.tensor(Lying([(1, 2), [3, 4]])).tolist() == [[1, 2], [3, 4]]
