"""The real program in a real terminal."""

import shlex
import time

import pytest

from support import CLDEV, SNAPSHOTS, run


class Terminal:
    def __init__(self, socket):
        self.tmux = ["tmux", "-u", "-f", "/dev/null", "-S", socket]
        run(*self.tmux, "new-session", "-d", "-x", "80", "-y", "24", "exec env LANG=C.UTF-8 PS1='ready> ' sh")
        self.wait_for("ready>")

    def press(self, *keys):
        run(*self.tmux, "send-keys", *keys)

    def start(self, *arguments, before=""):
        self.press(f"clear; {before} {shlex.join(map(str, [CLDEV, *arguments]))}; echo status=$?", "Enter")

    def wait_for(self, text, *options):
        deadline = time.monotonic() + 90
        while text not in (screen := run(*self.tmux, "capture-pane", "-p", *options).stdout):
            assert time.monotonic() < deadline, screen
            time.sleep(0.03)
        return screen


@pytest.fixture
def terminal(machine):
    opened = Terminal(machine.add("oclgrind", "healthy").folder / "s")
    yield opened
    run(*opened.tmux, "kill-server")


def test_browsing(terminal):
    terminal.start("browse", "--from", "-", before=f"cat {SNAPSHOTS}/laptop-hybrid.json |")
    assert "1 Discrete 4 GiB" in terminal.wait_for("12.00 GiB")
    terminal.press("Space", "Down", "j", "j")
    screen = terminal.wait_for("nvidia-")
    assert [line.split("│")[1].split() for line in screen.splitlines() if "* Memory" in line] == [
        ["*", "Memory", "4.00", "GiB", "12.00", "GiB"]]
    terminal.press("/", "PCI address", "Enter")
    terminal.wait_for("0000:01:00.0")
    terminal.press("f", "emulated", "Enter")
    assert "Discrete" not in terminal.wait_for("filter: emulated   ")
    run(*terminal.tmux, "resize-window", "-x", "150", "-y", "40")
    terminal.wait_for("3 Oclgrind Simulator")
    terminal.press("?")
    terminal.wait_for("this help")
    terminal.press("q", "q")
    terminal.wait_for("status=0")
    assert run(*terminal.tmux, "display", "-p", "#{alternate_on}").stdout == "0\n"


@pytest.mark.parametrize("name", ["INT", "TERM", "QUIT"])
def test_the_terminal_is_restored_however_the_browser_ends(terminal, name):
    terminal.press("ulimit -c 0; stty -g > $TMPDIR/before", "Enter")
    terminal.start("browse")
    terminal.wait_for("Test GPU")
    shell = run(*terminal.tmux, "display", "-p", "#{pane_pid}").stdout.strip()
    run("sh", "-c", f"kill -{name} $(cat /proc/{shell}/task/{shell}/children)")
    terminal.wait_for("ready>")
    terminal.press("stty -g | cmp - $TMPDIR/before; echo same=$?", "Enter")
    assert "Test GPU" not in terminal.wait_for("same=0")


def test_bench_draws_bars(terminal):
    terminal.start("bench", "oclgrind")
    screen = terminal.wait_for("status=0", "-S", "-")
    assert "█" * 24 in screen and "Launch latency" in screen and "measuring" not in screen


def test_colour_only_where_it_is_wanted(terminal):
    for setting, coloured in ("", True), ("NO_COLOR=1", False):
        terminal.start("doctor", before=setting)
        assert ("\x1b[31m" in terminal.wait_for("status=1", "-e", "-S", "-20")) == coloured
        terminal.press("clear; echo cleared-$?", "Enter")
        terminal.wait_for("cleared-0")
        run(*terminal.tmux, "clear-history")


def test_the_table_shrinks_to_the_terminal(terminal):
    run(*terminal.tmux, "resize-window", "-x", "70")
    terminal.start("--from", SNAPSHOTS / "h200.json")
    assert [line.split()[-1] for line in terminal.wait_for("status=0").splitlines()[:3]] == ["DRIVER", "NVIDIA", "PoCL"]
