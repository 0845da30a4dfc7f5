"""Logs for TensorBoard. The `tensorboard` package encodes and writes them."""

import io
import os
import socket
import time
import weakref
from collections.abc import Mapping
from typing import Any, Self

import numpy as np
from PIL import Image
from tensorboard.compat.proto.event_pb2 import Event, SessionLog
from tensorboard.compat.proto.summary_pb2 import HistogramProto, Summary
from tensorboard.plugins.hparams import summary_v2 as hparams
from tensorboard.plugins.text.summary_v2 import text_pb
from tensorboard.summary.writer.event_file_writer import EventFileWriter

from corten._native import Tensor

__all__ = ["SummaryWriter"]

_When = float | None
_HISTOGRAM_BINS = 64
_IMAGES_IN_A_ROW = 8


def _to_array(values: Any) -> Any:
    if isinstance(values, Tensor):
        return (values.double() if values.is_floating_point() else values).numpy(force=True)
    return np.asarray(values)


def _as_one_picture(images: Any, dataformats: str) -> Any:
    """[height, width, channels] of bytes, with several images side by side in rows."""
    for letter in "NC":
        if letter not in dataformats:
            images, dataformats = images[None], letter + dataformats
    images = images.transpose([dataformats.index(letter) for letter in "NHWC"])
    if images.dtype != np.uint8:
        images = (images * 255).clip(0, 255).astype(np.uint8)
    across = min(len(images), _IMAGES_IN_A_ROW)
    images = np.pad(images, [(0, -len(images) % across), (0, 0), (0, 0), (0, 0)])
    return np.vstack([np.hstack(images[at : at + across]) for at in range(0, len(images), across)])


class SummaryWriter:
    def __init__(
        self,
        log_dir: str | os.PathLike[str] | None = None,
        comment: str = "",
        purge_step: int | None = None,
        max_queue: int = 10,
        flush_secs: int = 120,
        filename_suffix: str = "",
    ) -> None:
        self.log_dir = os.fspath(log_dir or f"runs/{time.strftime('%b%d_%H-%M-%S')}_{socket.gethostname()}{comment}")
        self._options = (max_queue, flush_secs, filename_suffix)
        self._files: dict[str, Any] = {}  # by folder, which TensorBoard shows as a run
        weakref.finalize(self, _close, self._files)  # also at exit, so that no queued event is lost
        self._file("")
        if purge_step is not None:
            self._write("", purge_step, None, session_log=SessionLog(status=SessionLog.START))

    def _file(self, run: str) -> Any:
        if run not in self._files:
            self._files[run] = EventFileWriter(os.path.join(self.log_dir, run), *self._options)
        return self._files[run]

    def _write(self, run: str, step: Any, walltime: _When, **contents: Any) -> None:
        self._file(run).add_event(
            Event(step=int(step or 0), wall_time=time.time() if walltime is None else walltime, **contents)
        )

    def _write_value(self, run: str, step: Any, walltime: _When, **value: Any) -> None:
        self._write(run, step, walltime, summary=Summary(value=[Summary.Value(**value)]))

    def get_logdir(self) -> str:
        return self.log_dir

    def add_scalar(self, tag: str, scalar_value: Any, global_step: int | None = None, walltime: _When = None) -> None:
        self._write_value("", global_step, walltime, tag=tag, simple_value=_to_array(scalar_value).item())

    def add_scalars(
        self, main_tag: str, tag_scalar_dict: Mapping[str, Any], global_step: int | None = None, walltime: _When = None
    ) -> None:
        """Curves in one chart, each as a run of its own."""
        for tag, value in tag_scalar_dict.items():
            run = f"{main_tag}_{tag}".replace("/", "_")
            self._write_value(run, global_step, walltime, tag=main_tag, simple_value=_to_array(value).item())

    def add_text(self, tag: str, text_string: str, global_step: int | None = None, walltime: _When = None) -> None:
        self._write("", global_step, walltime, summary=text_pb(f"{tag}/text_summary", text_string))

    def add_histogram(
        self, tag: str, values: Any, global_step: int | None = None, bins: Any = "tensorflow", walltime: _When = None
    ) -> None:
        """`bins` is as for numpy.histogram."""
        data = _to_array(values).astype(float).ravel()
        counts, edges = np.histogram(data, _HISTOGRAM_BINS if isinstance(bins, str) and bins == "tensorflow" else bins)
        histogram = HistogramProto(
            min=data.min(),
            max=data.max(),
            num=data.size,
            sum=data.sum(),
            sum_squares=data @ data,
            bucket_limit=edges[1:].tolist(),
            bucket=counts.tolist(),
        )
        self._write_value("", global_step, walltime, tag=tag, histo=histogram)

    def add_image(
        self,
        tag: str,
        img_tensor: Any,
        global_step: int | None = None,
        walltime: _When = None,
        dataformats: str = "CHW",
    ) -> None:
        """Of bytes, or of floats from 0 to 1. Pillow, which tensorboard depends on, encodes it."""
        picture, encoded = _as_one_picture(_to_array(img_tensor), dataformats), io.BytesIO()
        height, width, channels = picture.shape
        Image.fromarray(picture[..., 0] if channels == 1 else picture).save(encoded, "PNG")
        image = Summary.Image(height=height, width=width, colorspace=channels, encoded_image_string=encoded.getvalue())
        self._write_value("", global_step, walltime, tag=tag, image=image)

    def add_images(
        self,
        tag: str,
        img_tensor: Any,
        global_step: int | None = None,
        walltime: _When = None,
        dataformats: str = "NCHW",
    ) -> None:
        self.add_image(tag, img_tensor, global_step, walltime, dataformats)

    def add_hparams(
        self,
        hparam_dict: Mapping[str, Any],
        metric_dict: Mapping[str, Any],
        *,
        run_name: str | None = None,
        global_step: int | None = None,
    ) -> None:
        run = run_name or str(time.time())
        self._write(run, global_step, None, summary=hparams.hparams_pb(dict(hparam_dict)))
        for tag, value in metric_dict.items():
            self._write_value(run, global_step, None, tag=tag, simple_value=_to_array(value).item())

    def flush(self) -> None:
        for file in self._files.values():
            file.flush()

    def close(self) -> None:
        _close(self._files)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


def _close(files: dict[str, Any]) -> None:
    while files:
        files.popitem()[1].close()
