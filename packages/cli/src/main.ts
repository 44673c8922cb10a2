#!/usr/bin/env node
import { VERSION } from "@cupel/runtime/version";
import { Command, CommanderError } from "commander";
import { addClientCommands } from "./client-commands.ts";
import { addOperatorCommands } from "./operator-commands.ts";

const program = new Command("cupel")
  .description("Tells whether a package, repository, agent skill or MCP server is malware, and signs the answer.")
  .version(VERSION)
  .showHelpAfterError("Add --help to see how it is used.")
  .exitOverride();
addClientCommands(program);
addOperatorCommands(program);

await program.parseAsync().catch((error: unknown) => {
  if (!(error instanceof CommanderError)) console.error(`cupel: ${error instanceof Error ? error.message : error}`);
  process.exit(error instanceof CommanderError && error.exitCode === 0 ? 0 : 2);
});
