// Runs bytecode.py in Pyodide under Node. The folder that is the argument has all that it needs.
import { loadPyodide } from "pyodide";

const root = process.argv[2];
// Bytecode is the same from run to run, and a tenth smaller for having no column numbers.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide({ stdLibURL: `${root}/library.zip`, env });
pyodide.mountNodeFS("/work", root);
try {
  pyodide.runPython(pyodide.FS.readFile("/work/bytecode.py", { encoding: "utf8" }));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
