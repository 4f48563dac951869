"""peak_flops against published clpeak results: estimates.py TABLE.tsv

The table's first columns are platform, device, driver version, compute units, MHz and measured GFLOPS.
"""

import csv
import json
import re
import statistics
import subprocess
import sys

from timing import CLDEV

PROCESSOR = re.compile(r"pthread|CPU|APU|Ryzen")


def main() -> None:
    ratios: dict[str, list[tuple[float, str]]] = {}
    with open(sys.argv[1]) as table:
        results = list(csv.reader(table, delimiter="\t"))[1:]
    for platform, name, _, units, clock, measured, *_ in results:
        kind = "CPU" if PROCESSOR.search(name) else "Accelerator" if "Acceleration" in name else "GPU"
        report = (f"Platform Name  {platform}\nNumber of devices  1\nDevice Name  {name}\nDevice Type  {kind}\n"
                  f"Max compute units  {units}\nMax clock frequency  {clock}\n")
        listed = subprocess.run([CLDEV, "--from", "-", "--json", "-o", "peak_flops,runtime"], input=report,
                                capture_output=True, text=True, check=True)
        device, = json.loads(listed.stdout)
        group = "no estimate" if not device["peak_flops"] else "CPUs" if kind == "CPU" else f"{device['runtime']} GPUs"
        ratios.setdefault(group, []).append((float(measured) * 1e9 / (device["peak_flops"] or 1), name))
    for group, found in sorted(ratios.items()):
        values = [ratio for ratio, _ in found]
        summary = f"measured / estimate: median {statistics.median(values):.2f}, {min(found)} to {max(found)}"
        print(f"{group:20} {len(found):3}  {summary if group != 'no estimate' else ''}")


if __name__ == "__main__":
    main()
