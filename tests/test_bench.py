"""That figures are found and checked. How large they are is for bench/."""

import json

import pytest

from support import REAL_DRIVERS, SNAPSHOTS, cldev, column, rows


@pytest.mark.parametrize("driver", [
    name if name == "pocl" else pytest.param(name, marks=pytest.mark.release_only) for name in REAL_DRIVERS])
def test_every_field_that_applies_is_measured(machine, driver):
    machine.add(driver)
    snapshot = cldev("show", "--measure", "--json", "--timeout", "120").stdout
    device = json.loads(snapshot)["platforms"][0]["devices"][0]
    figures, = rows("bench", "--from", "-", stdin=snapshot)
    assert len(figures) == 2 + 13
    for field, value in list(figures.items())[2:]:
        applies = device["inferred"].get(field.removesuffix("_flops"), True)
        assert value > 0 and 0 <= device["measured"][field]["spread"] < 1 if applies else value is None, field


def test_only_what_is_asked_for_is_measured_on_devices_that_pass_the_other_tests(machine):
    machine.add("oclgrind", "hang-kernel")
    result = cldev("show", "--json", "cpu and fp64_flops > 1 FLOPS")
    device, = [one for platform in json.loads(result.stdout)["platforms"] for one in platform["devices"]]
    assert list(device["measured"]) == ["fp64_flops"] and "Test GPU" not in result.stderr


def test_a_figure_that_did_not_settle_is_marked():
    troubled = ["--from", SNAPSHOTS / "troubled.json"]
    assert cldev("list", "--no-header", "-o", "read_bandwidth", *troubled).stdout.strip() == "~1.00 GB/s"
    assert "1.00 GB/s (did not settle)" in cldev("show", *troubled).stdout
    assert column("fp32_flops", "bench", *troubled) == [None]
