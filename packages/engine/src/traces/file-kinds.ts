/** Which comments and strings a file has. `mixed` is text of unknown language; `plain` has neither. */
export type Syntax = "slashes" | "python" | "shell" | "json" | "markup" | "mixed" | "plain";

/**
 * How an address outside a comment is taken:
 * - `program`: as used
 * - `prose`: as used, unless its sentence only talks about it
 * - `reference`: as mentioned, unless its line acts on it (tests, lists of bad addresses)
 * - `docs`: as mentioned
 */
export type Purpose = "program" | "prose" | "reference" | "docs";

export interface FileKind {
  syntax: Syntax;
  purpose: Purpose;
}

const SYNTAXES: [Syntax, RegExp][] = [
  ["slashes", /\.([cm]?[jt]sx?|jsonc|json5|go|rs|java|kt|swift|cs|c|cc|cpp|h|hpp|php|dart|scala|gradle|s?css|less)$/],
  ["python", /\.(py[wix]?|pth|gypi?|rb|pl)$/],
  ["shell", /\.(sh|bash|zsh|ps1|psm1|bat|cmd|ya?ml|toml|cfg|ini|conf|env|npmrc|mk)$|^(makefile|dockerfile)$/],
  ["json", /\.(json|ipynb)$/],
  ["markup", /\.(html?|xml|svg|vue|svelte|plist)$/],
];

const AGENT_FILE = /^(skill|agents?|claude|gemini|copilot-instructions)\.md$|^\.(cursor|windsurf|cline)rules$|\.mdc$/;
const AGENT_FOLDER = /^mcp\/(tools\/|instructions\.txt$)|(^|\/)\.(claude|cursor)\//;
const TEXT_FILE = /\.(md|mdx|markdown|rst|adoc|txt|text|csv|tsv|list|lst|log)$/;
const BUILD_TEXT = /^((.*[-_])?(requirements|constraints)([-_.].*)?|cmakelists|dependency_links)\.txt$/;
const ABOUT_THE_PACKAGE =
  /^(readme|changelog|changes|history|news|licen[sc]e|notice|authors|security|contributing|pkg-info|metadata)\b/;
const NEVER_RUN = /\.(map|d\.[cm]?ts|yar|yara|rules)$/;
const LIST_OR_TEST =
  /(block|deny|black|ban)[-_]?list|(^|[/_.-])(blocked|iocs?|indicators|signatures|hosts|tests?|spec|fixtures?|testdata)([/_.-]|$)/;

/** A lone file's name is the caller's word, so only its text counts. */
export function kindOfLoneFile(text: string): FileKind {
  const isSkill = /^\uFEFF?---\r?\n/.test(text);
  return { syntax: isSkill ? "plain" : "mixed", purpose: "prose" };
}

/** `inSkill`: the file lies beside or below a SKILL.md, which can tell an agent to read it. */
export function kindOfMember(fullPath: string, inSkill: boolean): FileKind {
  const path = fullPath.slice(-300).toLowerCase();
  const name = path.slice(path.lastIndexOf("/") + 1);
  const known = SYNTAXES.find(([, pattern]) => pattern.test(name))?.[0];
  if (AGENT_FILE.test(name) || (!known && AGENT_FOLDER.test(path))) return { syntax: "plain", purpose: "prose" };
  if (BUILD_TEXT.test(name)) return { syntax: "shell", purpose: "program" };
  if (NEVER_RUN.test(name) || (!known && ABOUT_THE_PACKAGE.test(name))) return { syntax: "plain", purpose: "docs" };
  if (TEXT_FILE.test(name)) return { syntax: "plain", purpose: inSkill ? "reference" : "docs" };
  if (known === "markup" && /(^|\/)docs?\//.test(path)) return { syntax: "plain", purpose: "docs" };
  if (LIST_OR_TEST.test(path)) return { syntax: known ?? "mixed", purpose: "reference" };
  return known ? { syntax: known, purpose: "program" } : { syntax: "mixed", purpose: "prose" };
}
