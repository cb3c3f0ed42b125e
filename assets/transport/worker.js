// What runs in the worker. Its first message has the engine's files, and each later one a call.
// @ts-check
/** @import { Files } from "./worker-files.js" */
import { betainc, betaincinv } from "../numbers/special.js";
import { addressOf } from "./worker-address.js";

/**
 * `files` are installed first. `call` names a module of delivery/export/inside/, and its function.
 * @typedef {{ files?: Files, call?: string, values?: unknown[] }} Order
 */
/** @typedef {{ result?: unknown, failure?: string, isFatal?: boolean }} Outcome */

const SPECIAL = { betainc, betaincinv };
const NOWHERE = "engine:/";
/** @type {any} */
let python;
/** @type {(files: Files) => void} */
let install;

self.onmessage = async (/** @type {MessageEvent<Required<Order>>} */ { data }) => {
  try {
    if (python) install(data.files);
    else python = await startPython(data.files);
    const result = data.call && python.pyimport(data.call)[data.call](...data.values);
    // Bytes come as a view of Python's own, which must be let go.
    postMessage({ result: result?.toJs?.() ?? result });
    result?.destroy?.();
  } catch (error) {
    fail(error);
  }
};

/** @param {any} error */
function fail(error) {
  console.warn(error);
  // A Python error ends with its cause, and leaves Python able to go on.
  const cause = String(error.message ?? error).trim();
  postMessage({ failure: cause.split("\n").at(-1), isFatal: error.name !== "PythonError" });
}

/** @param {Files} files */
async function startPython(files) {
  const file = (/** @type {string} */ name) =>
    /** @type {Uint8Array<ArrayBuffer>} */ (files.get(name));
  // Pyodide insists on fetching. Answering from memory also keeps it away from every host.
  self.fetch = async (address) => new Response(file(String(address).slice(NOWHERE.length)));
  // It would ask for a media type here, and wait for ever if the browser refused the program.
  const compiled = WebAssembly.compile(file("pyodide.asm.wasm"));
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const module = await compiled;
    const instance = await WebAssembly.instantiate(module, imports).catch(fail);
    return { module, instance: /** @type {WebAssembly.Instance} */ (instance) };
  };
  const [{ loadPyodide }, program] = await Promise.all([
    import(addressOf(file("pyodide.mjs"))),
    import(addressOf(file("pyodide.asm.mjs"))),
    compiled,
  ]);
  const pyodide = await loadPyodide({
    indexURL: NOWHERE,
    createPyodideModule: program.default,
    /** @type {(system: any, places: { sitePackages: string }) => void} */
    fsInit(system, { sitePackages }) {
      install = (more) => write(more, system, sitePackages);
      install(files);
    },
  });
  files.clear();
  const progress = (/** @type {number} */ share) => postMessage({ share });
  pyodide.registerJsModule("page", { apply, progress });
  pyodide.pyimport("page");
  pyodide.pyimport("reply");
  return pyodide;
}

/** @type {(files: Files, system: any, sitePackages: string) => void} */
function write(files, system, sitePackages) {
  for (const [name, bytes] of files) {
    if (!name.startsWith("site-packages/")) continue;
    const path = name.replace("site-packages", sitePackages);
    system.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    system.writeFile(path, bytes);
  }
}

/**
 * `table` is a NumPy array: every a, then every b, then the values, which become the results.
 * @type {(name: keyof typeof SPECIAL, table: any) => void}
 */
function apply(name, table) {
  const special = SPECIAL[name];
  const buffer = table.getBuffer("f64");
  const { data } = buffer;
  const count = data.length / 3;
  for (let n = 0; n < count; n++) {
    data[2 * count + n] = special(data[n], data[count + n], data[2 * count + n]);
  }
  buffer.release();
}
