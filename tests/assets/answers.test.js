// Reading what students type, and the marks that follow from their tries.
import assert from "node:assert/strict";
import { test } from "node:test";

globalThis.document = { getElementById: () => ({ dataset: { link: process.env.LINK_FACTS } }) };
const { readAnswer, whyUnread } = await import("../../assets/lessons/answers.js");
const { asStored, merged, standingOf } = await import("../../assets/student/record.js");

const about = (value, margin, kind) => ({
  right: [value],
  accepts: [[value - margin, value + margin]],
  within: margin,
  is_percent: kind,
});
const [RATE, LARGE, SMALL] = [
  about(0.3, 0.01, false),
  about(0.8, 0.02, true),
  about(0.011, 0.005, true),
];

test("a number is read however it is typed", () => {
  const same = [
    "0.25",
    ".25",
    "0,25",
    " θ = 0.25 ",
    "25%",
    "25 %",
    "3/12",
    "3 ÷ 12",
    "2.5e-1",
    "25E-02",
  ];
  same.push(
    "(2+1)/(10+2)",
    "1 − 9/12",
    "0.5²",
    "0.5^2",
    "1/2 × 1/2",
    "1,000/4,000",
    "０．２５",
    "≈0.25",
  );
  for (const typed of same) assert.equal(readAnswer(typed, RATE), 0.25, typed);
  assert.equal(readAnswer("4e-04", RATE), 0.0004);
  assert.equal(readAnswer("0,250", RATE), 0.25);
  assert.equal(readAnswer("<0.1%", SMALL), 0.001);
});

test("what is no number from 0 to 1 is refused", () => {
  const refused = [
    "",
    "half",
    "25",
    "-0.1",
    "1/0",
    "0/0",
    "(1/4",
    "1/4)",
    "1 1/2",
    "0.2.5",
    "3+1/12+2",
    "1e",
  ];
  for (const typed of [...refused, "0.2 0.3", "(".repeat(20_000)])
    assert.equal(readAnswer(typed, RATE), null, typed);
});

test("a number of any size keeps its sign and its thousands", () => {
  const cases = {
    "1,250": 1250,
    "1,250.5": 1250.5,
    "1.250,5": 1250.5,
    "−0.4": -0.4,
    "3+0.5": 3.5,
    "1e9": 1e9,
  };
  for (const [typed, value] of Object.entries(cases))
    assert.equal(readAnswer(typed, about(1, 0)), value, typed);
  for (const meant of [70.6, 0.706]) assert.equal(readAnswer("70.6%", about(meant, 0)), meant);
});

test("a number that could be a share or a percentage is asked about", () => {
  for (const typed of ["0.8", "1", "0.5"]) assert.equal(readAnswer(typed, SMALL), null, typed);
  assert.match(whyUnread("0.8", SMALL), /0\.8% or 80%/);
  assert.equal(readAnswer("1", LARGE), null);
  assert.equal(readAnswer("0.04", about(0.0004, 0.0002, true)), null);
  const clear = { 1.1: 0.011, 0.011: 0.011, "0.8%": 0.008, 0: 0, "1/2": 0.5 };
  for (const [typed, value] of Object.entries(clear)) assert.equal(readAnswer(typed, SMALL), value);
  assert.deepEqual([readAnswer("0.8", LARGE), readAnswer("80", LARGE)], [0.8, 0.8]);
});

test("a choice keeps its mark when it is moved, or its words are mended", () => {
  const asking = (choices, right) => ({
    choices,
    right: [right],
    accepts: [[right, right]],
    within: 0,
  });
  const tries = { key: [asStored(1, asking(["No", "Yse"], 1))] };
  const paper = { outline: { tries: 1 }, student: "", attempt: "" };
  const isRight = (question) =>
    standingOf(paper, { key: "key", versions: [{ question }] }, tries).isRight;
  assert.ok(isRight(asking(["Maybe", "No", "Yse"], 2)));
  assert.ok(isRight(asking(["No", "Yes"], 1)));
  assert.ok(!isRight(asking(["Yse", "No"], 1)));
});

test("merging loses no try", () => {
  const [mine, theirs] = [
    { a: ["1"], b: ["2", "3"] },
    { b: ["2"], c: [""] },
  ];
  assert.deepEqual(merged(mine, theirs), { a: ["1"], b: ["2", "3"], c: [""] });
  assert.deepEqual(merged(theirs, mine), merged(mine, theirs));
});
