"""Reading files, beside jq; large machines; and the library's calls: files.py"""

import copy
import json
import os
import shutil
import subprocess
import tempfile
from functools import partial
from pathlib import Path
from typing import Any

from timing import BUILD, CLDEV, compare, medians, once

FIXTURES = Path(__file__).resolve().parent.parent / "tests" / "fixtures"
COLUMNS = "host,CL_DEVICE_NAME,CL_DEVICE_GLOBAL_MEM_SIZE,CL_DRIVER_VERSION"
JQ = (".host as $host | .platforms[].devices[].answers"
      " | [$host, .CL_DEVICE_NAME, .CL_DEVICE_GLOBAL_MEM_SIZE, .CL_DRIVER_VERSION] | @csv")


def machine_with(gpus: int) -> str:
    """A snapshot of a server with that many H200s, as `cldev show --json` writes it."""
    snapshot: Any = json.loads((FIXTURES / "snapshots/v1/h200.json").read_text())
    platform, = snapshot["platforms"] = snapshot["platforms"][1:]
    model = platform["devices"].pop()
    model["answers"] = {name: value for name, value in model["answers"].items() if "IMAGE_FORMATS" not in name}
    for number in range(gpus):
        platform["devices"].append(copy.deepcopy(model))
        platform["devices"][-1]["answers"].update(
            CL_DEVICE_UUID=f"{number + 1:08x}-0000-0000-0000-000000000000",
            CL_DEVICE_PCI_BUS_INFO_KHR=f"{number >> 8:04x}:{number & 255:02x}:01.0")
    return json.dumps(snapshot, indent=1)


def peak_megabytes(command: list[str]) -> float:
    result = subprocess.run(["time", "-f", "%M", *command], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
    return int(result.stderr.split()[-1]) / 1024


def report(what: str, command: list[str], runs: int) -> None:
    milliseconds = medians({what: partial(once, command)}, runs)[what]
    print(f"{what:34} {milliseconds:9.1f} ms   {peak_megabytes(command):6.1f} MB", flush=True)


def fleets(folder: Path) -> None:
    (folder / "node.json").write_text(machine_with(8))
    for size in 1000, 10000:
        nodes = folder / str(size)
        nodes.mkdir()
        for number in range(size):
            os.link(folder / "node.json", nodes / f"node{number}.json")
        ours = [CLDEV, "list", "--csv", "-o", COLUMNS, "--from", str(nodes)]
        report(f"list, {size} x 8 GPUs", ours, 1)
        if size == 1000:
            theirs = ["jq", "-r", JQ, *map(str, nodes.iterdir())]
            times = medians({"cldev": partial(once, ours), "jq": partial(once, theirs)}, 3)
            compare(f"list, {size} x 8 GPUs", times["cldev"], "jq", times["jq"])
            report(f"diff, {size} x 8 GPUs", [CLDEV, "diff", str(nodes)], 1)


def many_live_devices(folder: Path) -> None:
    os.environ["OCL_ICD_VENDORS"] = str(shutil.copy(BUILD / "lib/libtest-driver.so", folder / "libmany.so"))
    for command in ["list"], ["show"], ["show", "--json"]:
        report(f"{' '.join(command)}, 256 live devices", [CLDEV, *command], 21)


def library_calls(folder: Path) -> None:
    sizes, results = (16, 256, 4096), []
    for gpus in sizes:
        (folder / "machine.json").write_text(machine_with(gpus))
        output = subprocess.check_output([BUILD / "bin/bench-library", folder / "machine.json"], text=True)
        results.append(dict(line.split("\t") for line in output.splitlines()))
    print(f"{'microseconds, by devices':34}", *(f"{gpus:12}" for gpus in sizes))
    for call in results[0]:
        print(f"{call:34}", *(f"{result[call]:>12}" for result in results))


def main() -> None:
    for path in "reports/pocl.txt", "reports/pocl.json", "snapshots/v1/pocl-3.1.json":
        report(f"list, {path}", [CLDEV, "list", "--from", str(FIXTURES / path)], 101)
    with tempfile.TemporaryDirectory() as folder:
        fleets(Path(folder))
        many_live_devices(Path(folder))
        library_calls(Path(folder))


if __name__ == "__main__":
    main()
