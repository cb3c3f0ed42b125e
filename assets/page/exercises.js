// "Try this": one question at a time, above the figure. components/opening.py lists them.
import { tabOf } from "../state/link.js";
import { change, current, field, onState } from "../state/index.js";
import { action, apply } from "./controls.js";
import { all, isShown, one, root } from "./dom.js";

const exercises = all(".try-this");

export function setUpExercises() {
  onState(() => {
    const tab = tabOf(current());
    for (const [place, each] of exercises.entries()) {
      each.hidden = `${place + 1}` !== field("try") || each.dataset.tab !== tab;
      if (each.hidden) one("details", each).open = false;
    }
    root.toggleAttribute(
      "data-exercise",
      exercises.some(({ hidden }) => !hidden),
    );
  });
  action("try", () => {
    const tab = tabOf(current());
    const mine = exercises.filter((each) => each.dataset.tab === tab);
    const next = mine[(mine.findIndex(({ hidden }) => !hidden) + 1) % mine.length];
    change((link) =>
      apply(link, `*=${tab}&${next.dataset.setup}&try=${exercises.indexOf(next) + 1}`),
    );
    one('[data-action="try"]', next).focus();
  });
  action("leave-exercise", () => {
    change((link) => link.delete("try"));
    all('[data-action="try"]').find(isShown)?.focus();
  });
}
