// The answers and frames that the page has, and which of them fit a link.
// @ts-check
/** @import { Answer, Frames, Link, Match, Previewer, Shipment, Situation } from "./types.js" */
import {
  SCOPES,
  SENT_NAMES,
  copyOf,
  isPlain,
  readQuery,
  setText,
  signature,
  tabOf,
  textOf,
} from "./link.js";

const [MOST_ANSWERS, MOST_FRAMES] = [24, 24];

/** @typedef {{ keys: string[], spellings: string[], tidy: Link, answer: Answer, lasts: boolean }} CachedAnswer */
/** @typedef {{ name: string, key: string, link: Link, frames: Frames, lasts: boolean }} CachedFrames */
/** @typedef {(link: Link, situation: Situation) => Match | undefined} Source */

export class Cache {
  /** Both have the newest first. @type {CachedAnswer[]} */
  #answers = [];
  /** @type {CachedFrames[]} */
  #frames = [];
  #previewers;

  /** @param {Record<string, Previewer>} previewers By tab. */
  constructor(previewers) {
    this.#previewers = previewers;
  }

  /** What came with the page `lasts`. @type {(shipment: Shipment, lasts?: boolean) => void} */
  add({ link: query, answer, frames = {} }, lasts = false) {
    const link = readQuery(query);
    if (answer) {
      const tidy = readQuery(answer.link);
      const keys = [this.keyOf(link), this.keyOf(tidy)];
      const spellings = [link, tidy].map((each) => signature(each, SENT_NAMES));
      const entry = { keys, spellings, tidy, answer, lasts };
      this.#answers = trimmed([entry, ...this.#answers], MOST_ANSWERS);
    }
    for (const [name, each] of Object.entries(frames)) {
      const entry = { name, key: framesKey(each, link), link, frames: each, lasts };
      this.#frames = trimmed([entry, ...this.#frames], MOST_FRAMES);
    }
  }

  /** The same for all the links that one answer can stand for. @param {Link} link */
  keyOf(link) {
    const tab = tabOf(link);
    const { free, form } = this.#previewers[tab];
    const isFree = (/** @type {string} */ name) =>
      name === "tab"
        ? textOf(link, name) === tab
        : (free.includes(name) || SCOPES.page.includes(name)) && isPlain(link, name);
    const deciding = [...SCOPES.both, ...SCOPES[tab], ...SCOPES.page].filter((it) => !isFree(it));
    return `${tab} ${form(link)} ${deciding} ${signature(link, deciding)}`;
  }

  /** Core's spelling, if it has answered this very link. @param {Link} link */
  spellingOf(link) {
    const asked = signature(link, SENT_NAMES);
    return this.#answers.find(({ spellings }) => spellings.includes(asked))?.answer.link;
  }

  /** @type {(name: string, link: Link) => Frames | undefined} */
  framesFor(name, link) {
    return this.#frames.find((each) => each.name === name && covers(each, link))?.frames;
  }

  /** Whether a thumb is on the last stop of a range that could go on. @type {(name: string, link: Link) => boolean} */
  isAtEnd(name, link) {
    const entry = this.#frames.find((each) => each.name === name && covers(each, link));
    if (!entry?.frames.goes_on) return false;
    const text = movingText(entry.frames, link);
    return (
      text === entry.frames.stops?.at(-1)?.text && text !== movingText(entry.frames, entry.link)
    );
  }

  /**
   * What makes the answer to this link. A drag keeps it, to spare each frame the search.
   * @type {(link: Link, followed?: CachedFrames[]) => Source | undefined}
   */
  sourceFor(link, followed = []) {
    const direct = this.#directSource(link);
    if (direct?.isOwn) return direct.source;
    const { free } = this.#previewers[tabOf(link)];
    for (const entry of this.#frames) {
      // The previewer reads those frames for itself.
      if (free.includes(entry.frames.parameter ?? "")) continue;
      if (followed.includes(entry) || !stopAt(entry.frames, link) || !covers(entry, link)) continue;
      const origin = movedBack(entry, link);
      if (movingText(entry.frames, origin) === movingText(entry.frames, link)) continue;
      // A slider can be moved from a view that was itself reached by another slider.
      const base = followed.length < 2 && this.sourceFor(origin, [...followed, entry]);
      if (base) return this.#framedSource(entry, base);
    }
    return direct?.source;
  }

  /** The plainer link whose answer will do for a sketch. @type {(link: Link, isRough?: boolean) => Link} */
  plainer(link, isRough) {
    const plainer = copyOf(link);
    for (const name of this.#previewers[tabOf(link)].sketch?.(link, isRough)?.without ?? [])
      plainer.delete(name);
    return plainer;
  }

  /** @type {(link: Link, situation: Situation, isRough?: boolean) => Match | undefined} */
  sketched(link, situation, isRough) {
    const { sketch, preview } = this.#previewers[tabOf(link)];
    const [how, plainer] = [sketch?.(link, isRough), this.plainer(link, isRough)];
    const base = how && this.sourceFor(plainer)?.(plainer, { ...situation, withWords: true });
    if (!base) return undefined;
    const { answer, whole } = preview(how.adjusted(base.answer), link, situation);
    return { answer, whole: whole && base.whole && how.whole };
  }

  /** @param {Link} link */
  #directSource(link) {
    const [key, asked] = [this.keyOf(link), signature(link, SENT_NAMES)];
    const { free, preview } = this.#previewers[tabOf(link)];
    const fitting = this.#answers.filter(({ keys }) => keys.includes(key));
    // One that needs no preview.
    const own = fitting.find(
      (each) =>
        each.spellings.includes(asked) || signature(each.tidy, free) === signature(link, free),
    );
    const { answer } = own ?? fitting[0] ?? {};
    if (!answer) return undefined;
    const texts = signature(link, free);
    /** @type {Source} */
    const source = (now, situation) => {
      const keepsKey = now === link || free.includes(situation.dragged ?? "");
      if (!keepsKey && this.keyOf(now) !== key) return undefined;
      const isUnmoved = own && !situation.beforeDrag && signature(now, free) === texts;
      return isUnmoved ? { answer, whole: true } : preview(answer, now, situation);
    };
    return { source, isOwn: Boolean(own) };
  }

  /** @type {(entry: CachedFrames, base: Source) => Source} */
  #framedSource(entry, base) {
    /** @type {{ query: string, match?: Match }} */
    let origin = { query: "" };
    return (link, situation) => {
      const [stop, back] = [stopAt(entry.frames, link), movedBack(entry, link)];
      if (stop && `${back}` !== origin.query) {
        const match = covers(entry, link)
          ? base(back, { ...situation, withWords: true })
          : undefined;
        origin = { query: `${back}`, match };
      }
      const before = origin.match;
      if (!stop || !before) return undefined;
      const { preview } = this.#previewers[tabOf(link)];
      const { answer, whole } = preview(withFrame(before.answer, stop.frame), link, situation);
      return { answer, whole: whole && before.whole && entry.frames.whole === true };
    };
  }
}

/** @type {(frames: Frames, link: Link) => string} */
const movingText = ({ parameter, place }, link) =>
  parameter ? textOf(link, parameter, place) : "";

/** @type {(frames: Frames, link: Link) => import("./types.js").Stop | undefined} */
export function stopAt(frames, link) {
  const text = movingText(frames, link);
  return frames.stops?.find((stop) => stop.text === text);
}

/** @type {(frames: Frames, link: Link, text: string) => Link} */
function moved({ parameter, place }, link, text) {
  const copy = copyOf(link);
  if (parameter) setText(copy, parameter, text, place);
  return copy;
}

/** @type {(entry: CachedFrames, link: Link) => Link} */
const movedBack = ({ frames, link: asked }, link) => moved(frames, link, movingText(frames, asked));

/** @type {(frames: Frames, link: Link) => string} */
function framesKey(frames, link) {
  const hasPlace = (frames.place ?? 0) < 1 || textOf(link, "row", frames.place) !== "";
  return hasPlace ? signature(moved(frames, link, "moving"), frames.reads) : "";
}

/** @type {(entry: CachedFrames, link: Link) => boolean} */
function covers({ frames, key, link: asked }, link) {
  const isInRange = stopAt(frames, link) || movingText(frames, link) === movingText(frames, asked);
  return Boolean(isInRange) && framesKey(frames, link) === key;
}

/** A frame's texts, figures and so on join the answer's, by name. @type {(answer: any, frame: Record<string, any>) => Answer} */
export function withFrame(answer, frame) {
  const merged = { ...answer };
  for (const [key, part] of Object.entries(frame)) {
    merged[key] = part?.constructor === Object ? { ...answer[key], ...part } : part;
  }
  return merged;
}

/** @type {<T extends { lasts: boolean }>(entries: T[], most: number) => T[]} */
function trimmed(entries, most) {
  let room = most;
  return entries.filter(({ lasts }) => lasts || room-- > 0);
}
