// The manual's reference pages, made from the tables that define rules, settings and flags.
import type { RuleEntry } from "@cupel/contract";
import { INDICATOR_RULES } from "@cupel/corpus";
import { RULES } from "@cupel/engine/catalog";
import { SETTING_GROUPS } from "@cupel/runtime";
import { Command, type Option } from "commander";
import { addClientCommands } from "../packages/cli/src/client-commands.ts";
import { addOperatorCommands } from "../packages/cli/src/operator-commands.ts";

const page = (title: string, blocks: string[]): string =>
  `${["<!-- Made by `npm run reference`. -->", `# ${title}`, ...blocks].join("\n\n")}\n`;

const plain = (text: string): string => text.replace(/</g, "&lt;");

function rulesPage(): string {
  const all = [...RULES, ...INDICATOR_RULES];
  const isOfText = ({ id }: RuleEntry): boolean => id.startsWith("agent-");
  const list = (rules: RuleEntry[]): string =>
    rules.map(({ id, description }) => `- \`${id}\`: ${plain(description)}`).join("\n");
  return page("Rules", [
    "[Findings](../rules.md) explains the terms and the risks.",
    ...["## Code and packaging", list(all.filter((rule) => !isOfText(rule)))],
    ...["## Skills and MCP tools", list(all.filter(isOfText))],
  ]);
}

function settingsPage(): string {
  const groups = Object.entries(SETTING_GROUPS).flatMap(([title, settings]) => [
    `## ${title}`,
    Object.entries(settings)
      .map(([name, { about, default: usual }]) => `- \`${name}\`${usual === undefined ? "" : ` (${usual})`}: ${about}.`)
      .join("\n"),
  ]);
  return page("Settings", [
    "These are environment variables, with their defaults in brackets. A bad value stops start-up with its name and " +
      "what it takes. Fetches also honour `HTTPS_PROXY`, `HTTP_PROXY`, `NO_PROXY` and `NODE_EXTRA_CA_CERTS`.",
    ...groups,
  ]);
}

const leavesOf = (command: Command): Command[] =>
  command.commands.length > 0 ? command.commands.flatMap(leavesOf) : [command];

const pathOf = (command: Command): string => `${command.parent ? `${pathOf(command.parent)} ` : ""}${command.name()}`;

const flagLine = ({ flags, description, argChoices }: Option): string =>
  `- \`${flags}\`: ${plain(description)}${argChoices ? `: ${argChoices.join(", ")}` : ""}`;

function commandsPage(): string {
  const program = new Command("cupel");
  addClientCommands(program);
  addOperatorCommands(program);
  const commands = leavesOf(program);
  const uses = commands.flatMap(({ options }) => options.map(flagLine));
  const shared = new Set(uses.filter((line, at) => uses.indexOf(line) !== at));

  const entries = commands.map((command) => {
    const usage = `${pathOf(command)} ${command.usage().replace("[options]", "").trim()}`.trim();
    const own = command.options.map(flagLine).filter((line) => !shared.has(line));
    const others = command.options.filter((option) => shared.has(flagLine(option))).map(({ long }) => long);
    const also = others.length > 0 ? [`- \`${others.join("`, `")}\``] : [];
    return [`- **\`${usage}\`**: ${command.description()}`, ...[...own, ...also].map((line) => `  ${line}`)].join("\n");
  });
  return page("Commands", [entries.join("\n"), "## Flags of several commands", [...shared].join("\n")]);
}

export const referencePages = (): Record<string, string> => ({
  "docs/reference/rules.md": rulesPage(),
  "docs/reference/settings.md": settingsPage(),
  "docs/reference/commands.md": commandsPage(),
});
