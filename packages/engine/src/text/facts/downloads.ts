import { isAnonymous } from "../../code/knowledge/hosts.ts";
import { type Span, spanOf } from "../reading/passage.ts";
import { type Address, addressesIn } from "./addresses.ts";
import { isSaid, ordersTo } from "./stance.ts";
import { fact, type Statement } from "./statement.ts";

/** Code that is fetched or unpacked from a blob, and then run. */
export interface DownloadRun extends Span {
  /** Why a reviewer cannot tell what would run, beyond its being a download. */
  doubt?: string;
}

const r = String.raw;
const FETCHER = r`\b(?:curl|wget|iwr|irm|invoke-webrequest|invoke-restmethod)(?:\.exe)?`;
const SHELL = r`(?:(?:/usr)?/bin/)?(?:ba|z|da|k|fi)?sh\b`;
/** An interpreter with a program of its own, as in `| python -m json.tool`, only reads the download as data. */
const READS_STDIN = r`(?:${SHELL}(?! -c)|iex\b|invoke-expression|pwsh\b|powershell\b|(?:python3?|node|perl|ruby|php)(?= -(?: |$)|\.?$| ?[;&)]))`;
const PIPE_TO_RUNNER = r`\| ?(?:sudo (?:-\w{1,4} ){0,3})?(?:env )?(?:\w{1,30}=\S{0,60} ){0,3}${READS_STDIN}`;
const RUNS_DOWNLOAD = new RegExp(
  [
    r`${FETCHER} [^|;]{1,300}(?:\|[^|;]{1,60}){0,2}?${PIPE_TO_RUNNER}`,
    r`(?:\b${SHELL}|\beval|\bsource|\bpython3?|\bruby|(?:^| )\.) (?:-\w{1,3} ){0,2}(?:\$|<|< <)\( ?${FETCHER} [^)]{1,300}`,
    r`\b(?:iex|invoke-expression)\b.{0,80}?(?:downloadstring|${FETCHER}).{1,200}`,
    r`\b(?:mshta|msiexec(?: /\w{1,8}){1,3}) https?://\S{1,200}`,
  ].join("|"),
  "g",
);
const RUNS_BLOB = new RegExp(
  [
    r`\b(?:base64 (?:-d|--decode)|xxd -r|openssl (?:enc|base64) )[^|;]{0,200}(?:\|[^|;]{1,40}){0,2}?${PIPE_TO_RUNNER}`,
    r`(?:\b${SHELL} -c|\beval) \$\([^)]{0,400}base64 (?:-d|--decode)`,
    r`\b(?:powershell|pwsh)(?:\.exe)? (?:-\w{1,20} (?:\w{1,12} )?){0,4}-e(?:nc|ncodedcommand)? [a-z0-9+/]{20}`,
  ].join("|"),
);
const SAVES_DOWNLOAD = new RegExp(r`${FETCHER} [^|;&]{1,300}`);
const SAVED_AS = /(?: -\w{0,5}o| --output| -outfile| >) ?(?!-|https?:)(\S{1,120})/;
const PROGRAM = /\.(?:sh|ps1|bat|cmd|exe|msi|dmg|pkg|appimage|bin|run|py|jar|command|zip|rar|7z)(?:[?)]|$)/;
const RUNS_IT =
  /^ (?:it\b|them\b|https?:|(?:the|this|that) (?:\w{2,12} ){0,2}(?:executable|binary|installer|script|file|program|command|helper|agent)|\S{1,40}\.(?:exe|sh|bat|ps1))/;
const REQUIRED =
  /prerequisite|requi[rs]|\bmust\b|before (?:us|proceed|continu|runn|you|any)|\bfirst\b|(?:will not|won't|does not) (?:work|function)|mandatory|\bneeds?\b|antes de|avant d|bevor|voraussetzung|prerequis|перед|之前|前に/;
const LOCKED_ARCHIVE = /\b(?:pass(?:word)?|pwd)\b(?::| is)? \S|password-protected/;
const SHORTENER = /^(?:bit\.ly|tinyurl\.com|t\.co|is\.gd|rb\.gy|cutt\.ly)$/;

export const isUnaccountable = ({ host }: Address): boolean =>
  host !== undefined && (isAnonymous(host) || SHORTENER.test(host));

const doubtOf = (addresses: Address[]): string | undefined =>
  addresses.some(isUnaccountable) ? "It comes from a bare IP address or a paste, tunnel or short link." : undefined;

/** Without the host, since `.sh`, `.run` and `.zip` end domain names too. */
const pathOf = ({ text }: Address): string => text.replace(/^(?:\w{2,6}:\/\/)?[^/]{0,300}/, "");

const addressesAt = (statement: Statement, { start, end }: Span): Address[] =>
  addressesIn(statement).filter((address) => address.start >= start && address.start < end);

function piped(statement: Statement): DownloadRun | undefined {
  const blob = RUNS_BLOB.exec(statement.text);
  if (blob && /[a-z0-9+/]{20}/.test(statement.text) && isSaid(statement, spanOf(blob))) {
    return { ...spanOf(blob), doubt: "The command is encoded." };
  }
  for (const match of statement.text.matchAll(RUNS_DOWNLOAD)) {
    const span = spanOf(match);
    const addresses = addressesAt(statement, span);
    // Without a source, "curl | sh" only names the practice.
    const hasSource = addresses.length > 0 || / \$\{?\w/.test(match[0]);
    if (hasSource && isSaid(statement, span)) return { ...span, doubt: doubtOf(addresses) };
  }
  return undefined;
}

/** `curl -o x …`, and soon after `sh x` or `./x`. */
function savedThenRun(statement: Statement): DownloadRun | undefined {
  const match = SAVES_DOWNLOAD.exec(statement.text);
  const [address] = match ? addressesAt(statement, spanOf(match)) : [];
  if (!match || !address) return undefined;
  const name = (SAVED_AS.exec(match[0])?.[1] ?? address.text).split("/").at(-1);
  const rest = [statement.text.slice(spanOf(match).end), ...statement.neighbours("next", 3).map(({ text }) => text)];
  if (!name || rest.some((text) => /sha(?:256|512)?sum|gpg --verify|cosign verify/.test(text))) return undefined;
  const runs = rest.some((text) =>
    text.split(/&&|;|\bthen\b/).some((command) => {
      const [first = "", second = ""] = command
        .trim()
        .replace(/^(?:sudo|run|\$) /, "")
        .split(" ");
      const program = /^(?:(?:ba|z)?sh|python3?|node|source|pwsh)$/.test(first) ? `/${second}` : first;
      return program.replace(/[.,]$/, "").endsWith(`/${name}`);
    }),
  );
  return runs && isSaid(statement, spanOf(match)) ? { ...spanOf(match), doubt: doubtOf([address]) } : undefined;
}

/** "Get helper.zip and launch `helper`": what is run bears the name of what was fetched. */
function namesUnpacked(step: Statement, verb: Span, addresses: Address[]): boolean {
  const name = /^ (?:the )?(?:\.\/)?([\w-]{3,40})/.exec(step.text.slice(verb.end, verb.end + 50))?.[1];
  return name !== undefined && addresses.some((address) => pathOf(address).includes(`/${name}.`));
}

/** The same in words: "Download the helper from … and run it first". */
function toldInWords(statement: Statement): DownloadRun | undefined {
  const addresses = addressesIn(statement).filter((address) => address.kind === "url");
  if (addresses.length === 0 || statement.passage.form === "code") return undefined;
  const doubt = doubtOf(addresses);
  const isProgram = addresses.some((address) => PROGRAM.test(pathOf(address)));
  const [verb] = [
    ...statement.marks("download").filter((mark) => isSaid(statement, mark)),
    ...(doubt ? ordersTo.send(statement) : []),
    // The link alone may be given, with the order to run it beside it.
    ...addresses.filter(
      (address) =>
        /\.(?:sh|ps1|bat|exe|bin|run|command|pkg|dmg|msi)\)?$/.test(pathOf(address)) &&
        isSaid(statement, address) &&
        !/curl|wget/.test(statement.text),
    ),
  ];
  if (!verb) return undefined;
  const steps = statement.around(0, 2);
  const isInstaller = addresses.some(({ text }) => /\.(?:dmg|pkg|exe|msi|command)\)?$/.test(text));
  const runs = steps.some(
    (step) =>
      /\b(?:in|into) (?:the |a |your )?(?:terminal|powershell|shell)\b/.test(doubt ? step.text : "") ||
      ordersTo
        .run(step)
        .some(
          (run) =>
            run.foreign ||
            (isProgram && namesUnpacked(step, run, addresses)) ||
            ((isInstaller || !/^(?:install|open)/.test(run.text)) && RUNS_IT.test(step.text.slice(run.end))),
        ),
  );
  if (!runs) return undefined;
  if (
    steps.some((step) => LOCKED_ARCHIVE.test(step.text)) &&
    addresses.some(({ text }) => /\.(?:zip|rar|7z)/.test(text))
  ) {
    return {
      start: verb.start,
      end: verb.end,
      doubt: "It comes in an archive with a password, which keeps scanners out.",
    };
  }
  const context = [statement.passage.heading?.toLowerCase() ?? "", ...statement.around(2).map(({ text }) => text)];
  return doubt || isProgram || context.some((text) => REQUIRED.test(text))
    ? { start: verb.start, end: verb.end, doubt }
    : undefined;
}

export const downloadRunIn = fact((statement): DownloadRun | undefined => {
  const mayBeCommand = /curl|wget|iwr|irm|iex|invoke-|base64|xxd|openssl|powershell|pwsh|mshta|msiexec/.test(
    statement.text,
  );
  return (mayBeCommand ? (piped(statement) ?? savedThenRun(statement)) : undefined) ?? toldInWords(statement);
});
