// What a lesson's file is called. A shell reads nothing into the name.
// @ts-check

/** @param {string} lesson */
export function fileNameOf(lesson) {
  const name = /^[^|]*?;name:([^;|]*)/.exec(lesson)?.[1] ?? "";
  const words = name.replace(/~[012]/g, " ").match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["lesson"];
  return `${words.join("-").toLowerCase()}.txt`;
}
