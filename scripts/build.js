// Bundles the browser's side into assets/built/, which is committed so that running needs no Node.
// With --check it fails if those files are out of date, and with --watch it rebuilds on save.
// @ts-check
/** @import { OutputChunk } from "rolldown" */
import { readFileSync, watch, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { rolldown } from "rolldown";

const PAGES = ["served", "exported", "notebook"];
const target = ["chrome112", "firefox121", "safari16.4"];
/** delivery/page.py makes a script element of each piece. */
const BETWEEN = "\n//--\n";
const ON_DEMAND = /Promise\.resolve\(\)\.then\(\(\)=>require\(("[^"]+")\)\)/g;

/** @param {string} entry */
async function whole(entry) {
  const { outputFiles } = await build({
    entryPoints: [`assets/${entry}`],
    format: "iife",
    target,
    bundle: true,
    minify: true,
    charset: "utf8",
    write: false,
  });
  return outputFiles[0].text;
}

/**
 * For assets/base/chunks.js: the entry, then what it imports on demand, in the order that it does.
 * esbuild would cut the entry itself into a piece for each mix of those.
 * @param {string} page
 */
async function inChunks(page) {
  const bundle = await rolldown({ input: `assets/${page}.js`, transform: { target } });
  const names = { entryFileNames: "[name]", chunkFileNames: "[name]" };
  const { output } = await bundle.generate({ format: "cjs", minify: true, strict: true, ...names });
  const chunks = /** @type {OutputChunk[]} */ (output);
  /** @type {(name: string) => OutputChunk[]} */
  const withNeeds = (name) =>
    chunks
      .filter((it) => it.fileName === name)
      .flatMap((it) => [...it.imports.flatMap(withNeeds), it]);
  const ordered = new Set([page, ...chunks[0].dynamicImports].flatMap(withNeeds));
  if (ordered.size < chunks.length) throw new Error("Only the entry may import on demand.");
  const scripts = [...ordered].map(({ fileName, code, isEntry }) => {
    const body = code.replace(ON_DEMAND, "loadChunk($1)");
    if (isEntry && body === code) throw new Error("Rolldown has changed how it writes import().");
    return `addChunk("./${fileName}",(exports,require,loadChunk)=>{${body}},${isEntry});`;
  });
  return (await whole("base/chunks.js")) + scripts.join(BETWEEN);
}

/** @param {boolean} onlyCheck */
async function buildAll(onlyCheck) {
  const files = [
    ["worker.js", await whole("transport/worker.js")],
    ["styles.css", await whole("styles/index.css")],
    ...(await Promise.all(PAGES.map(async (page) => [`${page}.js`, await inChunks(page)]))),
  ];
  for (const [name, text] of files) {
    const path = `assets/built/${name}`;
    if (!onlyCheck) writeFileSync(path, text);
    else if (readFileSync(path, "utf8") !== text) {
      console.error(`${path} is out of date. Run: make build`);
      process.exitCode = 1;
    }
  }
}

await buildAll(process.argv.includes("--check"));
if (process.argv.includes("--watch")) {
  watch("assets", { recursive: true }, (_, name) => {
    if (!name?.startsWith("built")) buildAll(false).catch(console.error);
  });
}
