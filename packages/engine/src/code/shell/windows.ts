// PowerShell and batch files have no syntax tree here. They are read statement by statement, for a few forms.

import { hardLimit } from "../../limits.ts";
import { KEYSTROKES } from "../knowledge/secrets.ts";
import { readClipboard, writeClipboard } from "../library/system.ts";
import { decode } from "../model/decode.ts";
import {
  capture,
  evaluate,
  launch,
  paidText,
  readFile,
  readSecret,
  readVariable,
  removeFile,
  send,
  writeFile,
} from "../model/effects.ts";
import { type Labels, union } from "../model/labels.ts";
import type { Run } from "../model/run.ts";
import type { Source } from "../model/source.ts";
import {
  HOLE,
  labelsOf,
  mapText,
  patternValue,
  textOf,
  textValue,
  UNKNOWN,
  unknown,
  type Value,
  withLabels,
} from "../model/value.ts";
import { runCommand } from "./commands.ts";

const LONGEST_STATEMENT = hardLimit(200_000, "holds a statement that is too long");
const FETCHES =
  /\b(?:iwr|irm|curl|wget|Invoke-WebRequest|Invoke-RestMethod|(?:Down|Up)load(?:String|File|Data)|Start-BitsTransfer|bitsadmin|certutil|mshta|msiexec|regsvr32)\b/i;
const RUNS_TEXT =
  /\b(?:iex|Invoke-Expression|mshta|msiexec|regsvr32)\b|\[scriptblock\]::Create|Assembly\]::Load|\|\s{0,9}(?:powershell|pwsh|cmd|sh|bash)\b/i;
const STARTS = /^(?:Start-Process|saps|start|call|Invoke-Item|ii|&|\.)$/i;
const SAVES_TO = /^(?:-OutFile|-Destination|-o|--output|Out-File|>)$/i;
const VARIABLE = /\$\{?((?:env:)?\w{1,60})\}?|%(\w{1,60})%/gi;

const wordsOf = (text: string): string[] =>
  (text.match(/"[^"]*"|'[^']*'|[^\s(),"']+/g) ?? []).map((word) => word.replace(/^["']|["']$/g, ""));

class WindowsScript {
  readonly #run: Run;
  readonly #variables = new Map<string, Value>();
  readonly #holeLabels: Labels;

  constructor(run: Run, holeLabels: Labels) {
    this.#run = run;
    this.#holeLabels = holeLabels;
  }

  /** Undoes escapes and split strings, and fills in variables. */
  #expand(raw: string): Value {
    let labels = raw.includes(HOLE) ? this.#holeLabels : [];
    const plain = raw.replace(/[`^]|["']\s{0,9}\+\s{0,9}["']/g, "");
    const text = plain.replace(VARIABLE, (_, dollar?: string, percent?: string) => {
      const name = (dollar ?? percent ?? "").replace(/^env:/i, "");
      const value = this.#variables.get(name.toLowerCase()) ?? readVariable(this.#run, name);
      labels = union(labels, labelsOf(value));
      return paidText(this.#run, value);
    });
    return patternValue(text, labels);
  }

  #fetch(text: string, words: string[], data: Value): Value {
    const at = words.findIndex((word) => word.includes("://"));
    const url = patternValue(words[at]?.replace(/^\/i:/, "") ?? HOLE);
    const answer = send(this.#run, url, [data], "http", /-Body|-InFile|Upload|Post/i.test(text) ? [data] : undefined);
    const named = words.findIndex((word) => SAVES_TO.test(word));
    const follows = /DownloadFile|certutil|bitsadmin|BitsTransfer/i.test(text) && at >= 0 ? words[at + 1] : undefined;
    const path = named >= 0 ? words[named + 1] : follows;
    if (path) writeFile(this.#run, patternValue(path), answer);
    return answer;
  }

  #valueOf(statement: Value): Value {
    const run = this.#run;
    const text = textOf(statement);
    const words = wordsOf(text);
    const paths = words.filter((word) => /[\\/.]/.test(word) && !/:\/\/|^\/\w$/.test(word));
    let value = words.length === 1 ? patternValue(words[0] ?? "", statement.labels) : unknown(statement.labels);
    if (/^Join-Path /i.test(text)) value = patternValue(words.slice(1).join("/"));
    if (/\b(?:Get-Content|gc|cat|type|ReadAll\w+|InFile|UploadFile)\b/i.test(text)) {
      for (const path of paths) value = withLabels(value, labelsOf(readFile(run, patternValue(path))));
    }
    if (/\b(?:Get-ChildItem|gci|dir|ls) env:(?!\w)/i.test(text)) value = readSecret(run, "environment", "");
    if (/\bGet-Clipboard\b/i.test(text)) value = readClipboard(run);
    if (/\bCopyFromScreen\b/i.test(text)) value = capture(run, "the screen");
    if (/\bGetAsyncKeyState\b/i.test(text)) value = capture(run, KEYSTROKES);
    if (/::(?:WriteProcessMemory|CreateRemoteThread)\b/i.test(text)) run.record("tampering", { what: "injection" });
    if (/Sockets\.TCPClient/i.test(text))
      value = send(
        run,
        patternValue(words.find((word) => /^[\w-]+(?:\.[\w-]+)+$/.test(word) && !/Sockets/i.test(word)) ?? HOLE),
        [],
        "socket",
      );
    if (/FromBase64String/i.test(text)) {
      const encoded = words.find((word) => /^[\w+/]{8,}={0,2}$/.test(word) && !/^FromBase64|^Invoke/i.test(word));
      value = mapText(decode(run, encoded ? textValue(encoded) : unknown(value.labels), "base64"), (plain) =>
        plain.replaceAll("\0", ""),
      );
    }
    const isFetch = FETCHES.test(text) && (text.includes("://") || !/certutil|msiexec|regsvr32|mshta/i.test(text));
    if (isFetch) value = this.#fetch(text, words, value);
    // A lone word such as `iex` is not its own operand.
    const code = words.length === 1 && !isFetch ? unknown(value.labels) : value;
    if (RUNS_TEXT.test(text)) evaluate(run, code, "powershell", "shell");
    else if (!isFetch) this.#act(words, paths, value);
    return value;
  }

  #act([first = "", ...rest]: string[], paths: string[], value: Value): void {
    const run = this.#run;
    const line = [first, ...rest].join(" ");
    if (/^(?:Remove-Item|ri|rm|rd|rmdir|del)$/i.test(first)) {
      for (const path of rest.filter((word) => !/^(?:-|\/\w$)/.test(word)))
        removeFile(run, patternValue(path), /-r|\/s/i.test(line));
    } else if (/\b(?:Set-Content|Add-Content|Out-File|WriteAll\w+)\b| >>? /i.test(line)) {
      for (const path of paths) writeFile(run, patternValue(path), patternValue(HOLE + line, value.labels));
    } else if (/\bRegister-ScheduledTask\b|ItemProperty .{0,100}CurrentVersion\\Run/i.test(line)) {
      writeFile(run, textValue("/Programs/Startup/registry"), UNKNOWN);
    } else if (/^Set-Clipboard$/i.test(first)) writeClipboard(run, patternValue(rest.at(-1) ?? ""));
    else if (STARTS.test(first)) this.#start(rest, paths, /^(?:start|saps)/i.test(first) && !/[-/]wait\b/i.test(line));
    else
      runCommand(
        run,
        [first, ...rest].map((word) => patternValue(word)),
      );
  }

  #start(words: string[], paths: string[], isDetached: boolean): void {
    const run = this.#run;
    const isUnseen = words.some((word) => /^(?:hidden|\/b|\/min)$/i.test(word));
    const command = words.filter((word) => !/^(?:-FilePath|-ArgumentList|-WindowStyle|hidden|\/\w{1,4}|)$/i.test(word));
    run.facts.marking({ manner: { isDetached, isUnseen } }, () => {
      // An interpreter tells in which language the file after it is.
      if (/^(?:py(?:thonw?)?|node)(?:\.exe)?$/i.test(command[0] ?? ""))
        run.runCommand(command.map((word) => patternValue(word)));
      else for (const path of paths) launch(run, patternValue(path));
    });
  }

  statement(raw: string): void {
    const [assigned = "", dollar, set] = /^(?:\$(\w{1,60})\s{0,9}=|set "?(\w{1,60})=)/i.exec(raw) ?? [];
    const name = (dollar ?? set)?.toLowerCase();
    const statement = this.#expand(raw.slice(assigned.length).trim());
    const value = set ? mapText(statement, (text) => text.replace(/"$/, "")) : this.#valueOf(statement);
    if (name) this.#variables.set(name, value);
  }
}

export function runWindowsScript(run: Run, source: Source, holeLabels: Labels): void {
  const script = new WindowsScript(run, holeLabels);
  const { conditions } = run;
  let hasSocket = false;
  for (const line of source.text.matchAll(/^.+$/gm)) {
    if (/^\s{0,99}@?(?:#|::|rem\b|echo\b[^|>&]{0,999}$|Write-(?:Host|Output)\b[^|;]{0,999}$)/i.test(line[0])) continue;
    for (const { 0: raw, index } of line[0].matchAll(/(?:[^;&]|(?<=\S)&(?=\w))+/g)) {
      run.budget.tick();
      run.at(source, line.index + index, line.index + index + raw.length);
      if (/^\s*(?:else)?if\b/i.test(raw)) run.conditions = { source, span: run.span, outer: run.conditions };
      if (LONGEST_STATEMENT.allows(raw.length, run)) script.statement(raw.trim().replace(/^[@{]/, ""));
      hasSocket ||= /Sockets\.TCPClient/i.test(raw);
      if (hasSocket && /\b(?:iex|Invoke-Expression)\b/i.test(raw)) run.record("socket-shell", {});
    }
  }
  run.conditions = conditions;
}
