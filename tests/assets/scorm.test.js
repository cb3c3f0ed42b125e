// A session with a player that has Moodle's habits, as its mod/scorm/datamodels/scorm_12.js shows them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Scorm, playerNear } from "../../assets/student/scorm.js";

/** It sends only what has changed since it last tried, and throws when its network is down. */
function site(stored = {}) {
  const held = {
    "cmi.core.student_id": "ann",
    "cmi.core.lesson_status": "not attempted",
    ...stored,
  };
  let tried = { ...held };
  const it = { stored, commits: 0, error: "0", isDown: () => false };
  it.player = {
    LMSInitialize: () => "true",
    LMSGetValue: (name) => held[name] ?? "",
    LMSGetLastError: () => it.error,
    LMSSetValue: (name, value) => ((held[name] = value), "true"),
    LMSCommit() {
      const changed = Object.entries(held).filter(([name, value]) => tried[name] !== value);
      tried = { ...held };
      it.commits += 1;
      if (it.isDown()) throw new Error("NetworkError");
      Object.assign(stored, Object.fromEntries(changed));
      return "true";
    },
    LMSFinish() {
      if (held["cmi.core.lesson_status"] === "not attempted")
        held["cmi.core.lesson_status"] = "completed";
      return this.LMSCommit();
    },
  };
  it.scorm = new Scorm(it.player);
  assert.ok(it.scorm.begin());
  it.report = (...parts) => it.scorm.report(report(...parts), it.scorm.held());
  return it;
}

const report = (right, progress = `${right}`) => ({
  progress,
  right,
  outOf: 4,
  isComplete: right === 4,
  interactions: [],
});

test("whenever it says that a report is saved, the site has all of it", () => {
  for (let failures = 0; failures < 2 ** 10; failures++) {
    const moodle = site();
    moodle.isDown = () => (failures >> (moodle.commits - 1)) & 1;
    let saves = 0;
    for (const right of [1, 1, 2, 3, 4, 4, 4, 4, 4, 4, 4]) {
      if (!moodle.report(right)) continue;
      saves += 1;
      assert.equal(moodle.stored["cmi.core.score.raw"], `${25 * right}`);
      assert.equal(moodle.stored["cmi.core.lesson_status"], right < 4 ? "incomplete" : "completed");
      assert.equal(moodle.stored["cmi.suspend_data"], `${right}`);
      assert.equal(moodle.stored["cmi.core.exit"], "suspend");
    }
    assert.ok(saves > 0);
  }
});

test("a report that was lost without a word is sent whole once it is doubted", () => {
  const moodle = site();
  moodle.report(4);
  for (const name of Object.keys(moodle.stored)) delete moodle.stored[name];
  moodle.scorm.doubt();
  assert.ok(moodle.scorm.send());
  assert.equal(moodle.stored["cmi.core.score.raw"], "100");
  assert.equal(moodle.stored["cmi.core.lesson_status"], "completed");
});

test("a repeated report is not sent again", () => {
  const moodle = site();
  assert.ok(moodle.report(1) && moodle.report(1));
  assert.equal(moodle.commits, 1);
});

test("opening it and leaving does not complete it", () => {
  const moodle = site();
  moodle.scorm.open("{}", moodle.scorm.held());
  moodle.scorm.finish();
  assert.equal(moodle.stored["cmi.core.score.raw"], undefined);
  assert.equal(moodle.stored["cmi.core.lesson_status"], "incomplete");
  assert.equal(moodle.stored["cmi.core.session_time"], "00:00:00");
});

test("a score is never lowered, nor a completed attempt reopened", () => {
  const moodle = site({ "cmi.core.score.raw": "100", "cmi.core.lesson_status": "completed" });
  assert.ok(moodle.report(1));
  assert.equal(moodle.stored["cmi.core.score.raw"], "100");
  assert.equal(moodle.stored["cmi.core.lesson_status"], "completed");
});

test("a failed read is not taken for an empty record", () => {
  const moodle = site();
  assert.equal(moodle.scorm.held().progress, "");
  moodle.error = "101";
  assert.equal(moodle.scorm.held(), null);
});

test("any text comes back as it went, through ASCII alone", () => {
  const [moodle, text] = [site(), '50% "é" %0041\n李\ud83d'];
  moodle.report(1, text);
  assert.match(moodle.stored["cmi.suspend_data"], /^[ -~]+$/);
  assert.equal(site(moodle.stored).scorm.held().progress, text);
});

test("progress that is too long is a failure, and still leaves the mark", () => {
  const moodle = site();
  assert.ok(moodle.report(1, "x".repeat(4096)));
  assert.ok(!moodle.report(2, "y".repeat(4097)));
  assert.equal(moodle.stored["cmi.core.score.raw"], "50");
  assert.equal(moodle.stored["cmi.suspend_data"], "x".repeat(4096));
});

test("the player is found past another site's frame, and above an opener", () => {
  const API = { LMSInitialize() {} };
  const chain = (...windows) => {
    windows.forEach((each, n) =>
      Object.assign(each, { parent: windows[n + 1] ?? each, top: windows.at(-1) }),
    );
    return windows[0];
  };
  const foreign = {
    get API() {
      throw new Error("SecurityError");
    },
  };
  assert.equal(playerNear(chain({}, foreign, { API })), API);
  assert.equal(playerNear(chain({}, { opener: chain({}, { API }) })), API);
  assert.equal(playerNear(chain({}, { API: {} })), undefined);
});
