// Only the commands' shapes live here. Each is loaded when it runs, which keeps `cupel` quick to start.
import { REGISTRY_PREFIXES } from "@cupel/ecosystems";
import { SERVICES } from "@cupel/runtime/setting-table";
import { Argument, type Command, InvalidArgumentError, Option } from "commander";

function wholeNumber(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new InvalidArgumentError("It takes a whole number below a billion.");
  return Number(text);
}

function addKeyCommands(program: Command): void {
  const load = () => import("./commands/keys.ts");
  const keys = program.command("keys").description("create, list, top up and revoke API keys");
  keys
    .command("create")
    .description("print a new key, which is shown this once")
    .addOption(new Option("--credits <n>", "with this many credits").argParser(wholeNumber).conflicts("unmetered"))
    .option("--unmetered", "never charged")
    .option("--private", "may scan what only the upstream tokens can read")
    .option("--name <name>", "who or what it is for")
    .option("--expires <date>", "the last day on which it works, in UTC")
    .addHelpText("after", "\nExample:\n  cupel keys create --credits 1000 --name ci")
    .action(async (options) => (await load()).create(options));
  keys
    .command("list")
    .description("list every key's id, kind, balance, scans and name")
    .action(async () => (await load()).list());
  keys
    .command("add-credits")
    .description("give a key more credits, so that a paused audit can be resumed")
    .argument("<key>", "the key, or its id")
    .argument("<n>", "how many", wholeNumber)
    .action(async (key: string, credits: number) => (await load()).addCredits(key, credits));
  keys
    .command("revoke")
    .description("make a key useless at once")
    .argument("<key>", "the key, or its id")
    .action(async (key: string) => (await load()).revoke(key));
}

function addPaymentCommands(program: Command): void {
  const load = () => import("./commands/payments.ts");
  const payments = program.command("payments").description("see and resolve x402 and card payments");
  payments
    .command("list", { isDefault: true })
    .description("list the payments whose outcome is unknown, or whose buyer got nothing")
    .option("--all", "the others too")
    .option("--limit <n>", "at most this many, newest first", wholeNumber, 200)
    .action(async (options) => (await load()).list(options));
  payments
    .command("resolve")
    .description("end a payment that you have looked up yourself")
    .argument("<id>", "the payment's id")
    .addOption(new Option("--settled", "the money arrived: grant its credits, once").conflicts("refused"))
    .option("--refused", "the money did not arrive, and no longer can")
    .option("--transaction <hash>", "the transfer, for the record")
    .action(async (id: string, options) => (await load()).resolve(id, options));
  payments
    .command("reissue")
    .description("print a new secret for the key that a payment bought")
    .argument("<id>", "the payment's id")
    .action(async (id: string) => (await load()).reissue(id));
}

function addCorpusCommands(program: Command): void {
  program
    .command("sync")
    .description("sync the advisory corpus from CUPEL_OSV_URL, now")
    .addHelpText("after", "\nExample:\n  CUPEL_OSV_URL=file:///srv/osv cupel sync")
    .action(async () => (await import("./commands/sync.ts")).sync());

  const load = () => import("./commands/indicators.ts");
  const indicators = program.command("indicators").description("manage your own known-bad indicators");
  indicators
    .command("import")
    .description("add the indicators in a CSV or JSON Lines file, or an incident's list of packages")
    .argument("<file>", "with the columns type, value, source and, optionally, first_seen")
    .addOption(
      new Option("--packages <registry>", "the registry of the packages for which the list names none").choices(
        REGISTRY_PREFIXES,
      ),
    )
    .option("--source <source>", "the file is a list of packages, and this is where it came from")
    .option("--all-versions", "a name without a version in that list means every version")
    .addHelpText("after", "\nExample:\n  cupel indicators import affected.txt --packages npm --source incident-42")
    .action(async (file: string, options) => (await load()).importFile(file, options));
  indicators
    .command("list")
    .description("list the imported indicators")
    .option("--source <source>", "only those of one source")
    .action(async (options) => (await load()).list(options));
  indicators
    .command("remove")
    .description("take back everything that one source gave")
    .requiredOption("--source <source>", "the source")
    .action(async (options) => (await load()).remove(options));
}

export function addOperatorCommands(program: Command): void {
  program.commandsGroup("Run the service:");
  program
    .command("up")
    .description("run all six services, with a private Postgres and Redis unless their URLs are set")
    .action(async () => (await import("./commands/up.ts")).up());
  program
    .command("service")
    .description("run one service, with DATABASE_URL and REDIS_URL set")
    .addArgument(new Argument("<name>").choices(SERVICES))
    .action(async (name: string) => (await import("./commands/service.ts")).service(name));
  program
    .command("migrate")
    .description("bring the database's tables up to date, for services whose roles may not")
    .action(async () => (await import("./commands/migrate.ts")).migrateNow());
  addKeyCommands(program);
  addPaymentCommands(program);
  addCorpusCommands(program);
  program
    .command("signing-key")
    .description("manage the key that signs attestations")
    .command("rotate")
    .description("sign with a new key from now on; old attestations still verify")
    .action(async () => (await import("./commands/signing-key.ts")).rotate());
}
