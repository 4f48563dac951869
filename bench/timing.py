"""Whole-process timing, with the commands taking turns in shuffled order so that noise hits them alike."""

import os
import random
import statistics
import subprocess
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

BUILD = Path(os.environ.get("CLDEV_BUILD", Path(__file__).resolve().parent.parent / "build"))
CLDEV = str(BUILD / "bin" / "cldev")


def once(command: Sequence[str], until_output_closes: bool = False) -> float:
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        assert process.stdout
        while process.stdout.read(1 << 20):
            pass
        closed = time.perf_counter()
        if process.wait() != 0:
            raise SystemExit(f"{command[0]} failed with status {process.returncode}")
    return (closed if until_output_closes else time.perf_counter()) - start


def medians(timers: Mapping[str, Callable[[], float]], runs: int, pause: float = 0.0) -> dict[str, float]:
    """Milliseconds, after one turn that is not counted."""
    samples: dict[str, list[float]] = {name: [] for name in timers}
    order = random.Random(1)
    for _ in range(runs + 1):
        for name, timer in order.sample(list(timers.items()), len(timers)):
            time.sleep(pause)
            samples[name].append(timer())
    return {name: 1000 * statistics.median(values[1:]) for name, values in samples.items()}


def compare(what: str, ours: float, peer: str, theirs: float) -> None:
    print(f"{what:34} {ours:9.1f} ms   {peer:12} {theirs:9.1f} ms   {theirs / ours:6.2f}x", flush=True)
