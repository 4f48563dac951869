"""Running the built command, on a machine whose drivers the test chooses."""

import json
import os
import re
import shutil
import subprocess
import sysconfig
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
BUILD = Path(os.environ.get("CLDEV_BUILD", ROOT / "build"))
CLDEV = str(BUILD / "bin" / "cldev")
SNAPSHOTS = ROOT / "tests" / "fixtures" / "snapshots" / "v1"
REPORTS = ROOT / "tests" / "fixtures" / "reports"
SHARED = ROOT.parent / "shared"
LIBRARIES = Path("/usr/lib") / sysconfig.get_config_var("MULTIARCH")

needs_shared = pytest.mark.skipif(not (SHARED / "reports").is_dir(), reason="the corpus in ../shared is absent")

# Each real driver's library, and the settings under which it offers a device.
REAL_DRIVERS = {
    "pocl": ("libpocl.so.2", {}),
    "rusticl": ("libRusticlOpenCL.so.1", {"RUSTICL_ENABLE": "llvmpipe"}),
    "clover": ("libMesaOpenCL.so.1", {"LP_CL": "1"}),
    "oclgrind": ("/usr/lib/oclgrind/liboclgrind-rt-icd.so", {}),
}


def run(*command, status=0, stdin=None, **options):
    data = stdin.encode() if isinstance(stdin, str) else stdin or b""
    result = subprocess.run([str(word) for word in command], input=data, capture_output=True, timeout=240, **options)
    result.stdout, result.stderr = result.stdout.decode(), result.stderr.decode()
    assert status is None or result.returncode == status, result.stdout[-2000:] + result.stderr[-3000:]
    return result


def cldev(*arguments, **options):
    result = run(CLDEV, *arguments, **options)
    assert result.returncode != 99, result.stderr
    assert not re.search("[\x00-\x08\x0b-\x1f\x80-\x9f]", result.stdout + result.stderr)
    return result


def rows(*arguments, **options):
    return json.loads(cldev(*arguments, "--json", **options).stdout)


def column(field, *arguments, **options):
    return [row[field] for row in rows(*arguments, "-o", field, **options)]


def answers(snapshot):
    """Every answer of a snapshot, by platform, device and name."""
    found = {}
    for p, platform in enumerate(snapshot["platforms"]):
        found.update({(p, name): value for name, value in platform["answers"].items()})
        for d, device in enumerate(platform["devices"]):
            found.update({(p, d, name): value for name, value in device["answers"].items()})
    return found


def build_library(path, source, *options):
    run("cc", "-shared", "-fPIC", "-x", "c", "-", "-x", "none", "-o", path, *options, stdin=source)
    return path


class Machine:
    """A vendor folder of the test's own."""

    def __init__(self, folder, monkeypatch):
        self.folder = folder
        self.vendors = folder / "vendors"
        self.vendors.mkdir()
        self.set = monkeypatch.setenv
        self.unset = monkeypatch.delenv
        self.set("OCL_ICD_VENDORS", f"{self.vendors}/")

    def register(self, name, library):
        path = self.vendors / f"{name}.icd"
        path.write_text(f"{library}\n")
        return path

    def add(self, *names):
        """Real drivers by name, or the test driver with a fault."""
        for name in names:
            library, settings = REAL_DRIVERS.get(name) or (self.faulty(name), {})
            self.register(name, library)
            for variable, value in settings.items():
                self.set(variable, value)
        return self

    def faulty(self, fault):
        return shutil.copy(BUILD / "lib" / "libtest-driver.so", self.folder / f"lib{fault}.so")

    def pretend_loader(self, *variables):
        """A libOpenCL.so.1 that shows nothing, and is taken for the loader that reads these variables."""
        source = "int clGetPlatformIDs(void) { return -1001; }" + "".join(
            f"int clGet{name}(void) {{ return -32; }}" for name in ("PlatformInfo", "DeviceIDs", "DeviceInfo"))
        names = ", ".join(f'"{variable}"' for variable in variables)
        (self.folder / "loader").mkdir()
        build_library(self.folder / "loader" / "libOpenCL.so.1", f"{source} const char *read[] = {{{names}}};")
        self.set("LD_LIBRARY_PATH", str(self.folder / "loader"))
