// Gathers a copy's parts, and unpacks the engine's files, which delivery/export/engine.py packed.
// @ts-check
import { readPart } from "./worker-parts.js";

// Enough to fill the line, yet few enough that the progress bar moves steadily.
const AT_ONCE = 3;
const LINE_BREAK = 10;

/** @typedef {Map<string, Uint8Array>} Files Each file's bytes, by its name. */

/**
 * They all lie in one buffer. `progress` hears the share that has come.
 * @type {(names: string[], progress?: (share: number) => void) => Promise<Files>}
 */
export async function engineFiles(names, progress = () => {}) {
  const waiting = [...names.entries()];
  /** @type {Uint8Array[]} */
  const parts = [];
  let [done, hasFailed] = [0, false];
  async function takeTurns() {
    for (let next = waiting.shift(); next && !hasFailed; next = waiting.shift()) {
      parts[next[0]] = await readPart(next[1]);
      if (!hasFailed) progress(++done / names.length);
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, takeTurns)).catch((error) => {
    hasFailed = true;
    throw error;
  });
  return filesIn(joined(parts));
}

/** @param {Uint8Array[]} parts */
function joined(parts) {
  const bytes = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
  let at = 0;
  for (const part of parts) {
    bytes.set(part, at);
    at += part.length;
  }
  return bytes;
}

/** @type {(bytes: Uint8Array) => Files} */
function filesIn(bytes) {
  const files = new Map();
  const decoder = new TextDecoder();
  let at = 0;
  function line() {
    const start = at;
    at = bytes.indexOf(LINE_BREAK, at) + 1;
    return decoder.decode(bytes.subarray(start, at - 1));
  }
  while (at < bytes.length) {
    const [name, size] = [line(), Number(line())];
    files.set(name, bytes.subarray(at, (at += size)));
  }
  return files;
}
