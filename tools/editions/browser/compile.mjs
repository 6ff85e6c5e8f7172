// `node compile.mjs FOLDER`: turn every .py file there into bytecode for Pyodide's own Python.
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
pyodide.mountNodeFS("/files", process.argv[2]);
pyodide.runPython(`
import pathlib, py_compile
for path in list(pathlib.Path("/files").rglob("*.py")):
    py_compile.compile(path, f"{path}c", str(path).removeprefix("/files"), True, optimize=2,
                       invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH)
    path.unlink()
`);
