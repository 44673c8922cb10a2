import { expect, test } from "vitest";
import { wayOut } from "../src/way-out.ts";

const exact = (...versions) => ({ versions, ranges: [] });
const range = (...events) => ({
  versions: [],
  ranges: [{ type: "SEMVER", events: events.map((event) => event.split(" ")) }],
});

test.each([
  [[range("introduced 0")], { every_version: true }],
  [[range("introduced 2.0.0", "fixed 2.1.5")], { nearest_unlisted: "2.1.5" }],
  [[range("introduced 2.0.0", "fixed 2.1.5"), exact("2.1.5")], { unlisted_between: { below: "2.0.0" } }],
  [[exact("2.1.1", "1.4.0", "2.1.0"), exact("2.0.9")], { unlisted_between: { above: "1.4.0", below: "2.0.9" } }],
  [
    [exact("2.1.1"), range("introduced 1.0.0", "last_affected 1.2.0")],
    { unlisted_between: { above: "1.2.0", below: "2.1.1" } },
  ],
  [[range("introduced 1.0.0", "last_affected 2.1.1")], {}],
  [[range("introduced 0", "last_affected 2.1.1")], {}],
  [[exact("2.1.1"), range("introduced 1.0.0")], {}],
  [[exact("2.1.1", "1.0.0; rm")], {}],
])("the way out of 2.1.1 under %j", (advisories, expected) => {
  expect(wayOut("npm", advisories, "2.1.1")).toEqual(expected);
});
