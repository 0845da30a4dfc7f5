"""Asks the real cuDNN for an engine for each graph in the simulator's log, on an H100 that is only described.

    without_a_device.py LIBRARY LOG

For each graph it prints the number of its operations, the number of engines on offer whose results repeat, and the
least of their workspaces. It runs apart from the simulator, whose libraries have the names of those that cuDNN loads.
"""

import ctypes
import json
import sys
from pathlib import Path

H100 = {
    "deviceName": "NVIDIA H100 80GB HBM3", "deviceVer": 900, "driverVer": 13000, "cudaDeviceId": 0, "pciDeviceId": 0,
    "isTccDriver": 0, "supportCoopLaunch": 1, "multiProcessorCount": 132, "smCountOrigin": 0, "warpSize": 32,
    "maxThreadsPerBlock": 1024, "maxThreadsPerSM": 2048, "maxCtasPerSM": 32, "maxBlockSize": [1024, 1024, 64],
    "maxGridSize": [2**31 - 1, 65535, 65535], "regsPerBlock": 65536, "maxRegistersPerSM": 65536,
    "maxSharedMemoryPerBlock": 49152, "maxSharedMemoryPerBlockOptin": 232448, "oversizedSharedMemoryPerBlock": 0,
    "reservedSharedMemoryPerBlock": 1024, "totalGlobalMem": 85520809984, "l2CacheSize": 52428800,
    "smClockRateKHz": 1980000, "memClockRateKHz": 2619000, "memoryBusWidth": 5120,
}  # fmt: skip

# cuDNN's numbers for descriptors, types of value, and attributes.
ENGINE, ENGINECFG, ENGINEHEUR, OPERATIONGRAPH, DEVICEPROP = 2, 3, 4, 15, 38
HANDLE, INT64, HEUR_MODE, NUMERICAL_NOTE, BACKEND_DESCRIPTOR, CHAR = 0, 3, 8, 11, 15, 24
ENGINEHEUR_MODE, ENGINEHEUR_OPERATION_GRAPH, ENGINEHEUR_RESULTS, ENGINEHEUR_DEVICEPROP = 200, 201, 202, 204
ENGINECFG_ENGINE, ENGINECFG_WORKSPACE_SIZE, ENGINE_NUMERICAL_NOTE, DEVICEPROP_JSON_REPRESENTATION = 300, 303, 1303, 2702
HEUR_MODE_A = 3
NONDETERMINISTIC = 4
CANDIDATES = 8


class Cudnn:
    def __init__(self, path):
        self.library = ctypes.CDLL(path)
        text = json.dumps(H100).encode() + b"\0"
        self.device = self.describe(DEVICEPROP, [(DEVICEPROP_JSON_REPRESENTATION, CHAR, len(text), text)])

    def check(self, code):
        if code:
            message = ctypes.create_string_buffer(2048)
            self.library.cudnnGetLastErrorString(message, ctypes.c_size_t(len(message)))
            raise RuntimeError(f"cuDNN's status is {code}: {message.value.decode()}")

    def create(self, kind):
        made = ctypes.c_void_p()
        self.check(self.library.cudnnBackendCreateDescriptor(kind, ctypes.byref(made)))
        return made

    def describe(self, kind, attributes):
        made = self.create(kind)
        for name, value_type, count, values in attributes:
            self.check(self.library.cudnnBackendSetAttribute(made, name, value_type, ctypes.c_int64(count), values))
        self.check(self.library.cudnnBackendFinalize(made))
        return made

    def read(self, descriptor, name, value_type, room):
        count = ctypes.c_int64()
        arguments = descriptor, name, value_type, ctypes.c_int64(len(room)), ctypes.byref(count), room
        self.check(self.library.cudnnBackendGetAttribute(*arguments))
        return room[: count.value]

    def fresh(self, kind, count):
        return (ctypes.c_void_p * count)(*(self.create(kind) for _ in range(count)))

    def repeatable_workspaces(self, graph):
        wishes = [
            (ENGINEHEUR_OPERATION_GRAPH, BACKEND_DESCRIPTOR, 1, bytes(graph)),
            (ENGINEHEUR_MODE, HEUR_MODE, 1, bytes(ctypes.c_int(HEUR_MODE_A))),
            (ENGINEHEUR_DEVICEPROP, BACKEND_DESCRIPTOR, 1, bytes(self.device)),
        ]
        heuristic = self.describe(ENGINEHEUR, wishes)
        offers = self.read(heuristic, ENGINEHEUR_RESULTS, BACKEND_DESCRIPTOR, self.fresh(ENGINECFG, CANDIDATES))
        for offer in map(ctypes.c_void_p, offers):
            (engine,) = self.read(offer, ENGINECFG_ENGINE, BACKEND_DESCRIPTOR, self.fresh(ENGINE, 1))
            notes = self.read(ctypes.c_void_p(engine), ENGINE_NUMERICAL_NOTE, NUMERICAL_NOTE, (ctypes.c_int * 32)())
            if NONDETERMINISTIC not in notes:
                yield self.read(offer, ENGINECFG_WORKSPACE_SIZE, INT64, (ctypes.c_int64 * 1)())[0]


def attribute_of(word, made):
    """The word is as tests/simulator/cudnn.c writes it. `made` has the real descriptor for each of the simulator's."""
    *numbers, digits = word.split(":")
    name, value_type, count = map(int, numbers)
    values = bytes.fromhex(digits)
    if value_type == BACKEND_DESCRIPTOR:
        values = b"".join(bytes(made[address]) for address in memoryview(values).cast("P"))
    return name, value_type, count, values


def main(library, log):
    cudnn, made = Cudnn(library), {}
    for line in Path(log).read_text().splitlines():
        if not line.startswith("descriptor "):
            continue
        _, address, kind, *words = line.split()
        attributes = [each for each in (attribute_of(word, made) for word in words) if each[1] != HANDLE]
        descriptor = made[int(address, 16)] = cudnn.describe(int(kind), attributes)
        if int(kind) == OPERATIONGRAPH:
            workspaces = list(cudnn.repeatable_workspaces(descriptor))
            print(attributes[0][2], len(workspaces), min(workspaces, default=0))


if __name__ == "__main__":
    main(*sys.argv[1:])
