// What a path says of a file's part in its package.
import type { Member } from "@cupel/contract";

const ASIDE =
  /(?:^|\/)(?:tests?|__tests__|spec|e2e|fixtures?|__fixtures__|examples?|demos?|samples?|docs?|bench(?:marks?)?)\/|(?:^|\/)(?:test_[^/]*|tests?\.\w+)$|[._-](?:test|spec)\.\w+$/i;
const PATTERN = /(?:^|\/)(?:[\w.-]*templates?|blueprints|scaffolds?|test_?data)\/|[._-](?:template|tmpl|tpl)\.\w+$/i;

/** Tests, examples and documents. */
export const isAsidePath = (path: string): boolean => ASIDE.test(path);

export const isAside = ({ path, root }: Member): boolean => ASIDE.test(path.slice(root.length));

/** Where files are kept that are not meant to be valid code as they stand. */
export const isFixtureOrTemplate = (member: Member): boolean =>
  isAside(member) || PATTERN.test(member.path.slice(member.root.length));

export const isInstalledPackage = (folder: string): boolean =>
  /(?:^|\/)node_modules\/(?:@[^/]+\/)?[^/]+\/$/.test(folder);
