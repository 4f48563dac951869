"""`cldev bench` beside clpeak's seven like tests, on the best device: speed.py CLPEAK [RUNS]"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from timing import CLDEV

CLPEAK_TESTS = [
    "--single-precision-compute", "--double-precision-compute", "--integer-compute", "--global-memory-bandwidth",
    "--local-memory-bandwidth", "--transfer-bandwidth", "--kernel-launch-latency",
]
# Each field's test in clpeak, and the start of the names of its readings.
COUNTERPARTS = {
    "fp32_flops": ("single_precision", ""), "fp64_flops": ("double_precision", ""), "int32_ops": ("integer", ""),
    "read_bandwidth": ("global_memory", ""), "local_bandwidth": ("local_memory", ""),
    "upload_bandwidth": ("transfer", "enqueuewrite"), "download_bandwidth": ("transfer", "enqueueread"),
    "launch_latency": ("kernel_launch", "roundtrip"),
}


def timed(command: list[str], cache: str) -> tuple[float, bytes]:
    time.sleep(0.5)
    start = time.perf_counter()
    output = subprocess.check_output(command, env={**os.environ, "POCL_CACHE_DIR": cache, "CUDA_CACHE_PATH": cache})
    return time.perf_counter() - start, output


def main() -> None:
    clpeak, runs = sys.argv[1], int(sys.argv[2]) if len(sys.argv) > 2 else 5
    best = json.loads(subprocess.check_output([CLDEV, "pick", "--json", "-o", "id,name,loader_index"]))[0]
    platform, device = best["loader_index"].split(":")
    with tempfile.TemporaryDirectory() as cache:
        ours = [timed([CLDEV, "bench", best["id"], "--json"], cache) for _ in range(runs + 1)]
        results = Path(cache) / "clpeak.json"
        peer = [clpeak, "--cl-platform", platform, "--cl-device", device, "--json-file", str(results), *CLPEAK_TESTS]
        peer_seconds = min(timed(peer, cache)[0] for _ in range(2))
        readings = json.loads(results.read_text())["entries"]
    warm = statistics.median(seconds for seconds, _ in ours[1:])
    print(f"{best['name']}: cold {ours[0][0]:.2f} s, warm {warm:.2f} s; "
          f"clpeak warm {peer_seconds:.1f} s, {peer_seconds / warm:.1f}x")
    figures = [json.loads(output)[0] for _, output in ours[1:]]
    for field in [name for name, value in figures[0].items() if isinstance(value, float)]:
        values = [figure[field] * (1e6 if field == "launch_latency" else 1e-9) for figure in figures]
        median = statistics.median(values)
        line = f"{field:26} {median:10.1f}   runs within {100 * (max(values) - min(values)) / median:4.1f}%"
        test, metric = COUNTERPARTS.get(field, ("none", ""))
        theirs = [one["value"] for one in readings if one["test"].startswith(test) and one["metric"].startswith(metric)]
        print(f"{line}   clpeak {max(theirs):9.1f}   {median / max(theirs):5.3f}x" if theirs else line, flush=True)


if __name__ == "__main__":
    main()
