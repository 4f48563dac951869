"""cldev beside clinfo on this machine's drivers: scan.py [CLINFO [RUNS]]"""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from functools import partial

from timing import BUILD, CLDEV, compare, medians, once


def with_cold_cache(command: list[str]) -> float:
    with tempfile.TemporaryDirectory() as cache:
        return once(["env", f"POCL_CACHE_DIR={cache}", f"CUDA_CACHE_PATH={cache}", *command])


def main() -> None:
    clinfo = sys.argv[1] if len(sys.argv) > 1 else "clinfo"
    runs = int(sys.argv[2]) if len(sys.argv) > 2 else 101
    subprocess.run([clinfo, "--version"], check=True)
    devices = json.loads(subprocess.check_output([CLDEV, "list", "--json", "-o", "name,driver"]))
    print(", ".join(device["name"] for device in devices), f"on {os.cpu_count()} cores")
    commands = {
        "list": [CLDEV, "list"], "clinfo -l": [clinfo, "-l"], "show": [CLDEV, "show"], "clinfo": [clinfo],
        "show --deep": [CLDEV, "show", "--deep"], "run": [CLDEV, "run", "--", "true"],
    }
    timers: dict[str, Callable[[], float]] = {
        name: partial(once, command) for name, command in commands.items()}
    floor = [str(BUILD / "bin" / "bench-floor"), devices[0]["driver"]]
    timers["floor"] = partial(once, floor, until_output_closes=True)
    timers["floor and exit"] = partial(once, floor)
    # The pause lets the driver of the last command finish exiting.
    warm = medians(timers, runs, pause=0.3 if "nvidia" in devices[0]["driver"] else 0.02)
    cold = medians({name: partial(with_cold_cache, commands[name]) for name in ("show", "clinfo")}, 5, pause=0.3)
    compare("list", warm["list"], "clinfo -l", warm["clinfo -l"])
    compare("show", warm["show"], "clinfo", warm["clinfo"])
    compare("show --deep", warm["show --deep"], "clinfo", warm["clinfo"])
    compare("show, cold kernel cache", cold["show"], "clinfo", cold["clinfo"])
    compare("list", warm["list"], "driver start", warm["floor"])
    compare("run -- true", warm["run"], "start + exit", warm["floor and exit"])


if __name__ == "__main__":
    main()
