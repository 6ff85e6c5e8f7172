"""Running the unzipped download: as it is on Windows, and under Wine elsewhere."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager

from tools import packages

NATIVE = sys.platform == "win32"

# Rust's libraries take random bytes from this DLL, which Wine 8 lacks.
_RANDOM_DLL = """
#include <windows.h>
BOOLEAN NTAPI SystemFunction036(PVOID, ULONG);
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE to, SIZE_T size) {
    return SystemFunction036(to, size);
}
"""


class Windows:
    def __init__(self, variables):
        kept = {k: v for k, v in os.environ.items() if not k.startswith(("DICEBOWL_", "LC_"))}
        self.variables = kept | variables

    def path(self, path):
        return str(path) if NATIVE else f"Z:{path}".replace("/", "\\")

    @contextmanager
    def start(self, file, *arguments, variables=None, **streams):
        """As Explorer does, from the file's own folder. Whatever it starts ends with the block."""
        command = ["cmd", "/c", f".\\{file.name}"] if file.suffix == ".cmd" else [str(file)]
        with subprocess.Popen(
            [*([] if NATIVE else ["wine"]), *command, *map(str, arguments)],
            cwd=file.parent,
            env=self.variables | (variables or {}),
            **streams,
        ) as process:
            try:
                yield process
            finally:
                if process.poll() is None:
                    self._end(process)

    def run(self, file, *arguments, status=0, input="", **variables):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        with self.start(file, *arguments, variables=variables, **pipes) as process:
            said = process.communicate(input.encode(), 600)[0].decode(errors="replace")
        assert process.returncode == status and "Traceback" not in said, said
        return said

    def _end(self, process):
        """Wine's server ends the programs of the test's own prefix, and no others."""
        tree = ["taskkill", "/f", "/t", "/pid", str(process.pid)]
        subprocess.run(tree if NATIVE else ["wineserver", "--kill"], env=self.variables)


@contextmanager
def windows(folder):
    if NATIVE:
        yield Windows({})
        return
    wine = Windows(
        {
            "WINEPREFIX": str(folder / "wine"),
            "WINEDEBUG": "-all",
            # Microsoft's C runtime in place of Wine's; no WMI, .NET, browser or desktop menus.
            "WINEDLLOVERRIDES": "ucrtbase=n,b;wbemprox,mscoree,mshtml,winemenubuilder.exe=d",
            "LANG": "C.UTF-8",
            "DISPLAY": "",
        }
    )
    try:
        for command in (["wine", "winecfg", "-v", "win10"], ["wineserver", "--wait"]):
            subprocess.run(command, env=wine.variables, check=True, timeout=600)
        system = folder / "wine" / "drive_c" / "windows" / "system32"
        compiler = ["x86_64-w64-mingw32-gcc", "-shared", "-xc", "-", "-ladvapi32", "-o"]
        dll = system / "bcryptprimitives.dll"
        subprocess.run([*compiler, dll], input=_RANDOM_DLL, text=True, check=True)
        runtime = packages.conda(folder / "runtime", "ucrt", platform="win-64")
        shutil.copy(runtime / "ucrtbase.dll", system)
        yield wine
    finally:
        subprocess.run(["wineserver", "--kill"], env=wine.variables)
