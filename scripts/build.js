// Bundles the browser's side into assets/built/, which is committed so that running needs no Node.
// With --check it fails if those files are out of date, and with --watch it rebuilds on save.
// @ts-check
import { readFileSync } from "node:fs";
import { build, context } from "esbuild";

/** @type {import("esbuild").BuildOptions} */
const options = {
  entryPoints: {
    served: "assets/served.js",
    exported: "assets/exported.js",
    notebook: "assets/notebook.js",
    worker: "assets/transport/worker.js",
    styles: "assets/styles/index.css",
  },
  outdir: "assets/built",
  // A classic script: a module needs CORS in a sandboxed frame, and is refused on disk.
  format: "iife",
  target: ["chrome112", "firefox121", "safari16.4"],
  bundle: true,
  minify: true,
  charset: "utf8",
  logLevel: "warning",
};

if (process.argv.includes("--watch")) {
  await (await context({ ...options, logLevel: "info" })).watch();
} else if (process.argv.includes("--check")) {
  const { outputFiles } = await build({ ...options, write: false });
  for (const { path, text } of outputFiles) {
    if (readFileSync(path, "utf8") === text) continue;
    console.error(`${path} is out of date. Run: make build`);
    process.exitCode = 1;
  }
} else await build(options);
