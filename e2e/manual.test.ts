import { existsSync, readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { referencePages } from "../scripts/reference-pages.ts";

const root = new URL("../", import.meta.url);
const pages = ["", "docs/", "docs/reference/"].flatMap((folder) =>
  readdirSync(new URL(folder, root))
    .filter((name) => name.endsWith(".md"))
    .map((name) => folder + name),
);

test.each(Object.entries(referencePages()))("%s is what `npm run reference` makes", (path, text) => {
  expect(readFileSync(new URL(path, root), "utf8")).toBe(text);
});

const anchorsIn = (file) =>
  [...readFileSync(file, "utf8").matchAll(/^#+ (.*)/gm)].map(
    ([, title]) =>
      `#${title
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-")}`,
  );

test.each(pages)("the links of %s lead somewhere", (path) => {
  const page = new URL(path, root);
  const links = [...readFileSync(page, "utf8").matchAll(/\]\((?!https?:)([^)]+)\)/g)].map(
    ([, to]) => new URL(to, page),
  );
  const broken = links.filter((link) => !existsSync(link) || (link.hash && !anchorsIn(link).includes(link.hash)));
  expect(broken.map(String)).toEqual([]);
});
