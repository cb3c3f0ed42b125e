// The one kind of address that a module loads from everywhere: on disk, and in a sandbox too.
// @ts-check

/** @param {Uint8Array | undefined} script */
export function addressOf(script) {
  const text = new TextDecoder().decode(script);
  return `data:text/javascript;charset=utf-8,${encodeURIComponent(text)}`;
}
