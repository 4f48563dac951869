"""Which drivers are found, and which of them this machine's loader will skip."""

import pytest

from support import LIBRARIES, cldev, column, rows

BADLY_SAVED = {
    "icd-crlf": b"libpocl.so.2\r\n", "icd-byte-order-mark": b"\xef\xbb\xbflibpocl.so.2\n",
    "icd-spaces": b"  libpocl.so.2 \n", "icd-quotes": b'"libpocl.so.2"\n', "icd-extra-lines": b"\nlibpocl.so.2\n\n",
}


@pytest.mark.parametrize("content", [*BADLY_SAVED.values(), "libpocl.so.2\r\n".encode("utf-16")])
def test_a_badly_saved_file_is_read_like_a_clean_one(machine, content):
    (machine.vendors / "pocl.icd").write_bytes(content)
    result = cldev()
    assert "PoCL" in result.stdout and "programs will not see libpocl.so.2" in result.stderr


def test_a_library_named_three_ways_is_listed_once(machine):
    machine.add("pocl").register("again", (LIBRARIES / "libpocl.so.2").resolve())
    machine.set("OCL_ICD_FILENAMES", "libpocl.so.2")
    assert cldev().stderr == ""
    assert [driver["status"] for driver in rows("show")["drivers"]] == ["ok", "duplicate", "duplicate"]


def test_each_variable(machine):
    machine.add("pocl").set("OCL_ICD_FILENAMES", f":{machine.faulty('healthy')}")
    assert column("runtime", "list") == ["Test platform", "PoCL"]
    assert "ocl-icd ignores OCL_ICD_FILENAMES" in cldev().stderr
    machine.unset("OCL_ICD_FILENAMES")
    for value in (machine.vendors, machine.vendors / "pocl.icd", "libpocl.so.2"):
        machine.set("OCL_ICD_VENDORS", str(value))
        assert column("runtime", "list") == ["PoCL"] and cldev().stderr == ""
    machine.unset("OCL_ICD_VENDORS")
    machine.register("pocl", machine.faulty("healthy"))
    machine.set("OPENCL_VENDOR_PATH", str(machine.vendors))
    assert column("runtime", "list") == ["Test platform"]


def test_an_active_conda_environment(machine):
    folder = machine.folder / "env" / "etc" / "OpenCL" / "vendors"
    folder.mkdir(parents=True)
    (folder / "test.icd").write_text(f"{machine.faulty('healthy')}\n")
    machine.unset("OCL_ICD_VENDORS")
    machine.set("CONDA_PREFIX", str(machine.folder / "env"))
    result = cldev()
    assert "Test GPU" in result.stdout and "ocl-icd reads only '/etc/OpenCL/vendors'" in result.stderr


def test_the_cuda_loaders_rules(machine):
    machine.add("healthy").pretend_loader("OCL_ICD_VENDORS", "OCL_ICD_FILENAMES")
    assert cldev().stderr == ""
    machine.set("OCL_ICD_VENDORS", str(machine.vendors))
    assert "needs OCL_ICD_VENDORS to end in a slash" in cldev().stderr
    machine.set("OCL_ICD_VENDORS", str(machine.vendors / "healthy.icd"))
    assert "takes only a folder" in cldev().stderr


def test_with_no_driver_file_the_loader_itself_is_asked(machine):
    result = cldev(status=1)
    assert result.stdout == "" and "cldev doctor" in result.stderr
    assert cldev("list", "--json", status=1).stdout == "[]\n"
    # Oclgrind's runtime is a whole OpenCL library, like the libOpenCL.so.1 of some boards.
    (machine.folder / "libOpenCL.so.1").symlink_to("/usr/lib/oclgrind/liboclgrind-rt.so")
    machine.set("LD_LIBRARY_PATH", str(machine.folder))
    assert column("self_test", "list", "oclgrind") == [True]
    assert "no device can be masked" in cldev("run", "--", "true", status=125).stderr
