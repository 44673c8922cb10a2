import { spawn } from "node:child_process";
import { constants } from "node:os";
import { Connection, explain } from "../connection/connect.ts";
import { Addresses } from "../run/addresses.ts";
import { Command } from "../run/command.ts";
import { judgeDetours, survey } from "../run/detours.ts";
import { environmentFor, otherSources } from "../run/environment.ts";
import { Session } from "../run/session.ts";
import { tellNotices, tellUnseen } from "../run/tell.ts";
import { say } from "../terminal.ts";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Gives its exit status, as a shell would. */
function execute({ line: [program, ...args] }: Command, env: NodeJS.ProcessEnv): Promise<number> {
  const child = spawn(program, args, { env, stdio: "inherit" });
  // A terminal sends Ctrl-C to the child itself.
  for (const signal of SIGNALS)
    process.on(signal, () => (signal === "SIGINT" && process.stdin.isTTY) || child.kill(signal));
  return new Promise((resolve) => {
    child.once("exit", (code, signal) => resolve(signal ? 128 + constants.signals[signal] : (code ?? 1)));
    child.once("error", ({ code }: NodeJS.ErrnoException) => {
      say(`cupel: ${program} could not be started (${code}).`);
      resolve(code === "ENOENT" ? 127 : 126);
    });
  });
}

async function install(session: Session, command: Command, pinned: Set<string>, strict: boolean): Promise<number> {
  const before = survey(session, command);
  for (const ref of before.pinned) pinned.add(ref);
  const judged = await judgeDetours(session, before.detours);
  if (!judged.passed) {
    say("cupel: Nothing was run, since the lockfile pins what the gate refuses, at an address that leads around it.");
    return 1;
  }
  const sources = otherSources(session, command).map((place) => `what comes from the other source that ${place} names`);
  const unseen = [...sources, ...before.unseen, ...judged.unseen];
  tellUnseen(unseen);
  if (strict && unseen.length > 0) throw new Error("Nothing was run, because of --strict.");

  const addresses = new Addresses(session);
  const { env, remove } = environmentFor(session, command);
  try {
    addresses.pointAtGate(command.lockfiles());
    return await execute(command, env);
  } finally {
    remove();
    await addresses.restore(command.lockfiles()).catch((error: unknown) => {
      say(`cupel: The lockfile still names the gate. The next \`cupel run\` mends that. ${explain(error)}`);
    });
    tellUnseen(survey(session, command).unseen.filter((line) => !unseen.includes(line)));
  }
}

export async function run(line: [string, ...string[]], { strict = false }: { strict?: boolean }): Promise<void> {
  const connection = new Connection();
  const pinned = new Set<string>();
  let session: Session | undefined;
  let status = 2;
  try {
    session = await Session.start(connection);
    status = await install(session, new Command(line), pinned, strict);
  } catch (error) {
    say(`cupel: ${explain(error)}`);
  }
  await session?.end().then(
    (notices) => tellNotices(notices, pinned, status !== 0),
    (error: unknown) => say(`cupel: The gate could not say what it refused. ${explain(error)}`),
  );
  await connection.close();
  process.exit(status);
}
