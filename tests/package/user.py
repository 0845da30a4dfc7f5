"""A user's training program."""

import corten
from corten import nn

x, net = corten.randn(64, 2), nn.parallel.DistributedDataParallel(nn.Linear(2, 1))
optimizer = corten.optim.SGD(net.parameters(), lr=0.1)
for _ in range(100):
    optimizer.zero_grad()
    loss = nn.functional.mse_loss(net(x), x[:, :1])
    loss.backward()
    optimizer.step()
assert loss < 1e-6 and "-packages" in corten.__file__
