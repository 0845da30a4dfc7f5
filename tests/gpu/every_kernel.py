"""Runs each kernel template on the default device, at sizes that have edges and are small enough for a slow checker."""

import corten
from corten.nn import functional


def maps_and_lines():
    x = corten.rand(19, 70)
    x.T.contiguous().sum(1).cumsum(0).argmax()
    x.softmax(1), x.log_softmax(0)
    for dtype in (corten.float16, corten.bfloat16, corten.float64):
        if corten.device_has_dtype(x.device, dtype):
            (x[:2, :9].to(dtype).sin().erf() ** 1.5 % 2 / 3).long()
    x[:2, :8].to(corten.float8_e4m3fn).to(corten.float8_e5m2).float()
    long = corten.rand(33001)
    long.sum(), long.argmax(), long.cumsum(0)
    channels = [corten.rand(shape, requires_grad=True) for shape in [(1, 1, 33001), (1,), (1,)]]
    functional.batch_norm(channels[0], None, None, *channels[1:], training=True).sum().backward()


def sorts_and_indices():
    corten.rand(1500).argsort()
    places = corten.randint(0, 3, (2100,))
    corten.zeros(3).index_add(0, places, corten.rand(2100))
    corten.zeros(300).scatter(0, places.repeat(2), corten.rand(4200))
    x = corten.rand(9, 5)
    x[places[:9]] = x[places[:9]]
    x[x > 0.5]


def products():
    # The vendors' libraries decline operands that are not aligned.
    halves = corten.rand(20, 21).half()[:, 1:]
    halves @ halves, halves[0] @ halves
    for skipped in (0, 1):
        image = corten.rand(201)[skipped:][:200].view(1, 8, 5, 5).detach().requires_grad_()
        functional.conv2d(image, corten.ones(8, 8, 3, 3, requires_grad=True), padding=1).sum().backward()
    (functional.max_pool2d(image, 3, 2, 1) + functional.avg_pool2d(image, 3, 2, 1)).sum().backward()


def attention():
    heads = corten.rand(1, 11, 5, requires_grad=True)
    functional.scaled_dot_product_attention(heads, heads, heads, None, 0.5, True).sum().backward()
    keys = corten.rand(1, 261, 5)
    functional.scaled_dot_product_attention(heads[:, :1].detach(), keys, keys)


def many_tensors():
    parameters = [corten.rand(size, requires_grad=True) for size in (1, 5, 300, 1100, 7, 9)]
    for parameter in parameters:
        parameter.grad = parameter.detach() * 2
    corten.nn.utils.clip_grad_norm_(parameters, 1)
    corten.optim.AdamW(parameters).step()


if __name__ == "__main__":
    for part in (maps_and_lines, sorts_and_indices, products, attention, many_tensors):
        part()
    corten.synchronize()
