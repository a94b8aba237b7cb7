"""The kernels' fast C gives what their plain C does, with this system's compiler."""

import re
import subprocess
from pathlib import Path

import pytest
from setuptools._distutils.ccompiler import new_compiler
from setuptools._distutils.compilers.errors import PlatformError

from klondike_qt import solver
from klondike_qt.solver.exact import build

pytestmark = pytest.mark.skipif(not build.is_compiled(), reason="installing found no C compiler")


def run_harness(folder, *macros):
    sources = sorted(Path(solver.__file__).parent.glob("*/kernel/native.pxi"))
    blocks = [re.findall(r'"""(.*?)"""', path.read_text("utf-8"), re.DOTALL) for path in sources]
    (folder / "native.h").write_text("".join(map("".join, blocks)), "utf-8")
    compiler = new_compiler()
    try:
        objects = compiler.compile(
            [str(Path(__file__).with_name("native_paths.c"))],
            str(folder),
            [(macro, "1") for macro in macros],
            [str(folder)],
            extra_postargs=["-O2"],
        )
    except PlatformError:
        pytest.skip("the kernels were compiled elsewhere")
    compiler.link_executable(objects, "harness", str(folder))
    path, scans, *layers = subprocess.check_output([folder / "harness"], text=True).splitlines()
    return path, [*map(int, scans.split())], layers


@pytest.fixture(scope="module")
def both(tmp_path_factory):
    plain = run_harness(tmp_path_factory.mktemp("plain"), "KLONDIKE_PLAIN_C")
    return plain, run_harness(tmp_path_factory.mktemp("fast"))


def test_both_find_the_lowest_and_the_highest_bit(both):
    for _, scans, _ in both:
        assert scans == [index for shift in range(64) for index in (shift, 63 - shift)]


def test_the_vector_path_gives_the_networks_plain_sums(both):
    (plain_path, _, plain), (path, _, fast) = both
    cpu = Path("/proc/cpuinfo")
    if path == "plain" and not (cpu.exists() and "avx2" in cpu.read_text().split()):
        pytest.skip("this processor has no AVX2")
    assert (plain_path, path) == ("plain", "vector")
    assert len(set(plain)) > 150
    assert fast == plain
