// Joins the page's scripts, which scripts/build.js cuts so that the first curve waits for few of them.
// They are inline classic scripts: a module needs CORS in a sandboxed frame, and is refused on disk.
// @ts-check

/** @typedef {(exports: object, require: Function, load: Function) => void} Chunk */

/** @type {Record<string, Chunk>} */
const chunks = {};
/** @type {Record<string, object>} */
const exported = {};
const arrivals = new EventTarget();

/** @param {string} name */
function run(name) {
  if (!exported[name]) chunks[name]((exported[name] = {}), run, load);
  return exported[name];
}

/** Those that it requires stand before it. @param {string} name */
async function load(name) {
  if (!chunks[name]) await new Promise((done) => arrivals.addEventListener(name, done));
  return run(name);
}

Object.assign(self, {
  /** @type {(name: string, chunk: Chunk, isEntry: boolean) => void} */
  addChunk(name, chunk, isEntry) {
    chunks[name] = chunk;
    arrivals.dispatchEvent(new Event(name));
    if (isEntry) run(name);
  },
});
