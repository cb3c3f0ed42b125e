// When things happen during a drag: on the next frame, or once the thumb rests.

const LATE_FRAME = 25;
const STRUGGLE_LASTS = 500;
const DIGITS_EVERY = 80;

/**
 * Calls `draw(digits)` at most once a frame. Laying out text costs more than all the rest, so a
 * device that drops frames gives every one it has to the curve and the markers, and redraws the
 * digits only about as fast as anyone can read them. The last draw always has `digits`.
 */
export class Redraws {
  #wanted = false;
  #running = false;
  #lastFrame = null;
  #lastDigits = 0;
  #strugglingUntil = 0;

  constructor(draw) {
    this.draw = draw;
  }

  request() {
    this.#wanted = true;
    if (!this.#running) requestAnimationFrame(this.#frame);
    this.#running = true;
  }

  cancel() {
    this.#wanted = false;
  }

  #frame = (now) => {
    if (now - (this.#lastFrame ?? now) > LATE_FRAME) this.#strugglingUntil = now + STRUGGLE_LASTS;
    this.#running = this.#wanted;
    this.#lastFrame = this.#wanted ? now : null;
    if (!this.#wanted) return;
    // One more frame follows every draw, if only to show how long that draw took.
    requestAnimationFrame(this.#frame);
    const digits = now > this.#strugglingUntil || now - this.#lastDigits > DIGITS_EVERY;
    if (digits) this.#lastDigits = now;
    this.#wanted = !digits;
    this.draw(digits);
  };
}

/**
 * A function that runs `action` once it has not been called for the given time. A drag calls it
 * on every step, so it moves a deadline instead of setting a new timer.
 */
export function atRest(action) {
  let [timer, timerDue, due] = [null, 0, 0];
  function wait(now) {
    timerDue = due;
    timer = setTimeout(check, due - now);
  }
  function check() {
    timer = null;
    if (due > timerDue) wait(performance.now());
    else action();
  }
  return (rest) => {
    const now = performance.now();
    due = now + rest;
    if (timer !== null && timerDue <= due) return;
    clearTimeout(timer);
    wait(now);
  };
}
