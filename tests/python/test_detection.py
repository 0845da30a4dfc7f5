"""The ops of object detection, against values that follow from their definitions."""

import corten as ct
import pytest

F = ct.nn.functional
BOXES = [[0, 0, 2, 2], [0, 1, 2, 3], [5, 5, 6, 6], [0, 0, 2, 2.1]]


@pytest.mark.parametrize(("threshold", "kept"), [(0.2, [3, 2]), (0.5, [3, 2, 1]), (0.99, [3, 0, 2, 1])])
def test_nms_keeps_the_best_of_what_overlaps(threshold, kept):
    boxes, scores = ct.tensor(BOXES), ct.tensor([0.8, 0.1, 0.5, 0.9])
    assert F.nms(boxes, scores, threshold).tolist() == kept
    assert F.nms(boxes, scores, threshold, limit=1).tolist() == kept[:1]


def test_nms_of_nothing():
    assert F.nms(ct.zeros(0, 4), ct.zeros(0), 0.5).shape == (0,)


def test_roi_align_gives_a_ramp_at_the_middle_of_each_bin():
    ramp = (10 * ct.arange(8.0)[:, None] + ct.arange(8.0)).expand(1, 1, 8, 8)
    images = ct.cat([ramp, -ramp]).requires_grad_()
    found = F.roi_align(images, ct.tensor([[1.0, 2, 4, 10, 8]]), (1, 2), spatial_scale=0.5)
    assert ct.allclose(found, -ct.tensor([[[[32.0, 34.0]]]]))
    found.sum().backward()
    assert ct.allclose(images.grad.sum((1, 2, 3)), ct.tensor([0.0, 2.0]))


def test_deform_conv2d_with_whole_offsets_convolves_a_moved_image():
    x, weight, bias = ct.randn(2, 4, 6, 7), ct.randn(6, 2, 3, 3), ct.randn(6)
    down = ct.tensor([1.0, 0.0]).repeat(9).view(1, 18, 1, 1).expand(2, 18, 4, 5)
    found = F.deform_conv2d(x, down, weight, bias, mask=ct.full((2, 9, 4, 5), 0.5))
    expected = F.conv2d(F.pad(x[:, :, 1:], (0, 0, 0, 1)) / 2, weight, bias, groups=2)
    assert ct.allclose(found, expected, atol=1e-5)


@pytest.mark.parametrize(
    "call",
    [
        lambda: F.nms(ct.ones(3, 5), ct.ones(3), 0.5),
        lambda: F.nms(ct.ones(3, 4), ct.ones(2), 0.5),
        lambda: F.roi_align(ct.ones(1, 1, 4, 4), ct.ones(2, 4), 2),
        lambda: F.roi_align(ct.ones(1, 1, 4, 4), ct.tensor([[3.0, 0, 0, 1, 1]]), 2),
        lambda: F.deform_conv2d(ct.ones(1, 1, 4, 4), ct.ones(1, 7, 2, 2), ct.ones(1, 1, 3, 3)),
    ],
)
def test_wrong_shapes_and_positions_are_refused(call):
    with pytest.raises((RuntimeError, IndexError, ValueError), match=r"nms|roi_align|deform_conv2d"):
        call().cpu()
