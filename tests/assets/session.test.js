// The state's races, with a transport that answers when it is told to and a clock that is wound by
// hand. test_state.py runs this, and supplies core's facts about links.
import assert from "node:assert/strict";
import { afterEach, beforeEach, mock, test } from "node:test";

globalThis.document = { getElementById: () => ({ dataset: { link: process.env.LINK_FACTS } }) };
const { Session } = await import("../../assets/state/session.js");
const { setText, tabOf, textOf } = await import("../../assets/state/link.js");

const settle = () => new Promise(setImmediate);
const set = (name, text, place) => (link) => setText(link, name, text, place);
const typing = { name: "box", pause: 600 };
const dragging = { name: "won", isDrag: true };
const ANN_AND_BO = "tab=lawyers&row=Ann:5/10&row=Bo:6/10";

function answerTo(query, more = {}) {
  const link = new URLSearchParams(query);
  const texts = { about: query, title: "kept" };
  return { link: query, fields: { tab: tabOf(link) }, problems: [], handles: [], texts, ...more };
}

const bosWins = {
  reads: ["prior", "row"],
  parameter: "row",
  place: 1,
  whole: true,
  goes_on: true,
  stops: [5, 6, 7].map((wins) => ({
    value: wins,
    text: `Bo:${wins}/10`,
    frame: { texts: { about: `${wins} wins` } },
  })),
};

const previewers = {
  coin: {
    free: ["h"],
    form: () => "",
    preview: (answer, link) => ({ answer: { ...answer, heads: textOf(link, "h") }, whole: true }),
  },
  lawyers: { free: [], form: () => "", preview: (answer) => ({ answer, whole: true }) },
};

function opened(query, { shipped = [{ link: query, answer: answerTo(query) }], ...more } = {}) {
  const [sent, ahead] = [[], []];
  const send = (request) =>
    new Promise((resolve, reject) => {
      const then = (finish) => (reply) => (finish(reply), settle());
      const isAhead = tabOf(new URLSearchParams(request.link)) !== tabOf(session.store.link);
      (isAhead ? ahead : sent).push({ request, reply: then(resolve), fail: then(reject) });
    });
  const session = new Session({ warm: true, send, ...more }, previewers, shipped, () => {});
  session.open(query);
  return { session, sent, ahead };
}

const about = ({ state }) => [state.answer?.texts.about, state.isStale];

beforeEach(() => mock.timers.enable({ apis: ["setTimeout"] }));
afterEach(() => mock.timers.reset());

test("a late answer never overwrites a newer state", async () => {
  const { session, sent } = opened("tab=lawyers");
  session.change(set("prior", "jeffreys"));
  session.change(set("prior", "2,5"));
  await sent[1].reply(answerTo(sent[1].request.link));
  await sent[0].reply(answerTo(sent[0].request.link));
  assert.deepEqual(about(session), ["tab=lawyers&prior=2,5", false]);
});

test("an answer to earlier typing does not respell what has been typed since", async () => {
  const { session, sent } = opened("tab=lawyers");
  session.change(set("level", "9.0"), typing);
  mock.timers.tick(600);
  session.change(set("level", "9.05"), typing);
  await sent[0].reply(answerTo("tab=lawyers&level=9"));
  assert.deepEqual([session.state.link.get("level"), session.state.isStale], ["9.05", true]);
  assert.equal(sent.length, 1);
  mock.timers.tick(600);
  assert.equal(sent[1].request.link, "tab=lawyers&level=9.05");
});

test("a failure is told, tried again, and goes when the answer comes", async () => {
  const { session, sent } = opened("tab=lawyers");
  session.change(set("prior", "jeffreys"));
  await sent[0].fail(new Error("down"));
  assert.equal(session.state.failure.message, "down");
  mock.timers.tick(2000);
  await sent[1].reply(answerTo(sent[1].request.link));
  assert.equal(session.state.failure, null);
});

test("a preview that is whole outlasts a failure to confirm it", async () => {
  const { session, sent } = opened("tab=coin&h=3&t=9");
  session.change(set("h", "4"));
  mock.timers.tick(200);
  await sent[0].fail(new Error("down"));
  const { answer, failure, isBusy } = session.state;
  assert.deepEqual([answer.heads, failure, isBusy], ["4", null, false]);
});

test("a waiting edit is made on core's reading of its own state", async () => {
  const { session, sent } = opened(ANN_AND_BO);
  session.change(set("row", "Bo:6/2e3", 1), typing);
  session.changeOnceRead(["row"], (link) => link.set("title", textOf(link, "row", 1)));
  await sent[0].reply(answerTo(ANN_AND_BO.replace("6/10", "6/2000")));
  assert.equal(session.state.link.get("title"), "Bo:6/2000");
});

test("a waiting edit is dropped when Undo leaves its state", async () => {
  const { session, sent } = opened(ANN_AND_BO);
  session.change(set("row", "Bo:6/2e3", 1), typing);
  session.changeOnceRead(["row"], set("title", "pressed"));
  session.travel("past");
  session.travel("future");
  await sent.at(-1).reply(answerTo(ANN_AND_BO.replace("6/10", "6/2000")));
  assert.deepEqual([session.state.link.get("title"), session.state.isStale], [null, false]);
});

test("frames come before the drag, which asks nothing and is one step", async () => {
  const shipped = [{ link: ANN_AND_BO, answer: answerTo(ANN_AND_BO, { handles: ["won"] }) }];
  const { session, sent } = opened(ANN_AND_BO, { shipped });
  assert.deepEqual(sent[0].request.frames, ["won"]);
  await sent[0].reply({ frames: { won: bosWins } });
  for (const wins of [6, 7, 5]) {
    session.change(set("row", `Bo:${wins}/10`, 1), dragging);
    session.advance(true);
    const said = wins === 6 ? ANN_AND_BO : `${wins} wins`;
    assert.deepEqual(session.state.answer.texts, { about: said, title: "kept" });
  }
  assert.equal(sent.length, 1);
  session.endGesture();
  assert.deepEqual(about(session), ["5 wins", false]);
  session.travel("past");
  assert.deepEqual([...about(session), session.state.canUndo], [ANN_AND_BO, false, false]);
});

test("frames that a busy server declined are asked for again only by a hand", async () => {
  const answer = answerTo(ANN_AND_BO, { handles: ["won", "lost"] });
  const { session, sent } = opened(ANN_AND_BO, { shipped: [{ link: ANN_AND_BO, answer }] });
  await sent[0].reply({ frames: {} });
  session.refresh();
  for (const at of [1, 2]) {
    session.needFrames("won");
    await sent[at].reply({ frames: {} });
  }
  const asked = sent.map(({ request }) => `${request.frames}`);
  assert.deepEqual(asked, ["won,lost", "won", "won"]);
});

test("frames wait until the typing is over", async () => {
  const { session, sent } = opened(ANN_AND_BO);
  session.change(set("row", "Ann:7/10", 0), typing);
  session.endGesture();
  await sent[0].reply(answerTo(sent[0].request.link, { handles: ["won"] }));
  assert.equal(sent.length, 1);
  mock.timers.tick(700);
  assert.deepEqual(sent[1].request.frames, ["won"]);
});

test("frames do not answer for a table that they did not read", () => {
  const shipped = [{ link: ANN_AND_BO, answer: answerTo(ANN_AND_BO), frames: { won: bosWins } }];
  const { session } = opened(ANN_AND_BO, { shipped });
  assert.ok(session.framesFor("won"));
  session.change(set("row", "Ann:1/10", 0));
  assert.equal(session.framesFor("won"), undefined);
  session.change(set("row", "Bo:7/10", 1));
  assert.equal(session.state.isStale, true);
});

test("a copy does not start its Python for whole frames, or to fetch frames unasked", () => {
  const answer = answerTo(ANN_AND_BO, { handles: ["won", "lost"] });
  const shipped = [{ link: ANN_AND_BO, answer, frames: { won: bosWins } }];
  const { session, sent } = opened(ANN_AND_BO, { shipped, warm: false });
  session.change(set("row", "Bo:7/10", 1), dragging);
  session.endGesture();
  mock.timers.tick(10_000);
  assert.deepEqual([about(session), sent], [["7 wins", false], []]);
});

test("a pack that holds the link is tried before the engine", async () => {
  const link = "tab=lawyers&prior=jeffreys";
  const load = async () => [{ link, answer: answerTo(link) }];
  const packs = [{ name: "tour", links: [link] }];
  const { session, sent } = opened("tab=lawyers", { warm: false, packs, load });
  session.change(set("prior", "jeffreys"));
  await settle();
  assert.deepEqual([about(session), sent], [[link, false], []]);
});

test("an engine that is running does not wait for a pack", () => {
  const link = "tab=lawyers&prior=jeffreys";
  const [packs, load] = [[{ name: "tour", links: [link] }], () => new Promise(() => {})];
  const { session, sent } = opened("tab=lawyers", { packs, load });
  session.change(set("prior", "jeffreys"));
  assert.deepEqual(sent[0].request, { link });
});

test("a page that opens on the lawyers has a coin for when the server has gone", async () => {
  const { session, sent, ahead } = opened(`${ANN_AND_BO}&prior=2,5`);
  await ahead[0].reply(answerTo(ahead[0].request.link));
  session.change(set("tab", "coin"));
  assert.deepEqual([about(session), sent], [["tab=coin&h=3&t=9", false], []]);
});

test("each tab keeps its own prior, words and question, through Undo too", () => {
  const { session } = opened("tab=coin&prior=2,20&success=Infected&otherquestion=Who");
  const own = () => ["prior", "success", "question"].map((it) => session.state.link.get(it));
  session.change(set("tab", "lawyers"));
  assert.deepEqual([...own(), session.state.canUndo], [null, null, "Who", false]);
  session.change(set("prior", "jeffreys"));
  session.change(set("tab", "coin"));
  assert.deepEqual(own(), ["2,20", "Infected", null]);
  session.travel("past");
  assert.deepEqual(own(), [null, null, "Who"]);
  session.change((link) => (link.set("tab", "coin"), link.set("question", "Why")));
  assert.deepEqual(own(), ["2,20", "Infected", "Why"]);
  assert.equal(session.state.link.get("lawyers.question"), "Who");
});

test("another link is never shown as the one that was opened", () => {
  const { session } = opened("tab=coin&h=3&t=9");
  session.open("tab=coin&h=70&t=30&prior=jeffreys");
  assert.equal(session.state.answer, null);
});

test("a page that is starting is busy, and fetches nothing that it does not show", () => {
  const link = "tab=lawyers";
  const shipped = [{ link, answer: answerTo(link, { handles: ["won"] }) }];
  const asked = [];
  const send = (request) => new Promise(() => asked.push(request));
  const session = new Session({ warm: true, send }, previewers, shipped, () => {});
  session.isStarting = true;
  session.open(link);
  assert.deepEqual([session.state.isWhole, session.state.isBusy, asked], [true, true, []]);
  session.isStarting = false;
  session.refresh();
  assert.deepEqual([session.state.isBusy, asked[0]], [false, { link, frames: ["won"] }]);
});
