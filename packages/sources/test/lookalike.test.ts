import { expect, test } from "vitest";
import { lookalikeNotes } from "../src/reputation/lookalike.ts";

test.each([
  ["npm", "expres", "express"],
  ["npm", "exprress", "express"],
  ["npm", "axois", "axios"],
  ["npm", "crossenv", "cross-env"],
  ["npm", "types-node", "@types/node"],
  ["npm", "@typs/node", "@types/node"],
  ["npm", "rnoment", "moment"],
  ["PyPI", "colorana", "colorama"],
])("%s %s resembles %s", (ecosystem, name, popular) => {
  expect(lookalikeNotes(ecosystem, name)).toEqual([expect.stringContaining(`package ${popular}.`)]);
});

test.each(["express", "preact", "vie", "@babel/code", "express-rate-limit", "colorama"])(
  "npm %s gets no note",
  (name) => {
    expect(lookalikeNotes("npm", name)).toEqual([]);
  },
);
