import { invalidRequest, type LockfileFormat } from "@cupel/contract";
import { decode } from "./decode.ts";
import { Entries } from "./entries.ts";
import type { Format } from "./format.ts";
import { FORMATS } from "./formats/index.ts";
import { USUAL_ENTRIES } from "./formats/pnpm/usual.ts";
import type { Tracer } from "./graph.ts";
import { NeedsLibrary, notALockfile } from "./refusals.ts";
import { detectSyntax } from "./syntax/detect.ts";
import { parseJson } from "./syntax/json.ts";
import { parseToml } from "./syntax/toml.ts";
import { isTable, type Table, textOf } from "./syntax/values.ts";
import { parseXml } from "./syntax/xml.ts";
import { parseYaml } from "./syntax/yaml-library.ts";
import { scanYaml } from "./syntax/yaml-scanner.ts";
import { parseYarnBlocks, scanYarnBlocks } from "./syntax/yarn-blocks.ts";

/** A whole file's entries, before any limit is applied. */
export interface Reading {
  format: LockfileFormat;
  entries: Entries;
  trace?: Tracer;
  webhookUrl?: string;
  name?: string;
}

/** The text that a document was parsed from, and whether more than the fast paths may run. */
interface Source {
  text: string;
  libraries: boolean;
}

const MANIFEST_KEYS = ["dependencies", "devDependencies", "scripts", "name"];
const OTHER_XML = "The body is XML or HTML, but no CycloneDX SBOM.";
const UNKNOWN = "The body is in no known lockfile format, or is cut off.";

function readAs<Document>(
  formats: Format<Document>[],
  document: Document,
  source: Source,
  otherwise = UNKNOWN,
): Reading {
  const [format, rival] = formats.filter((candidate) => candidate.claims(document));
  if (!format) throw notALockfile(otherwise);
  if (rival) throw invalidRequest(`The body has the marks of both ${format.name} and ${rival.name}. Send one file.`);
  const entries = new Entries(source.libraries);
  return { format: format.name, entries, trace: format.read(document, entries, source.text) };
}

function readJson(body: Table, source: Source): Reading {
  const problem = MANIFEST_KEYS.some((key) => key in body)
    ? "The body looks like a package.json, which does not say what is installed."
    : "The body is JSON, but in no known lockfile format.";
  return readAs(FORMATS.json, body, source, problem);
}

/** A JSON request: a lockfile or a list itself, or `{ lockfile }` around one. */
function readRequest(body: Table, source: Source): Reading {
  const { lockfile } = body;
  const [webhookUrl, name] = [body.webhook_url, body.name].map((value) =>
    value === undefined || value === null ? undefined : (textOf(value) ?? ""),
  );
  if (lockfile === undefined || lockfile === null) {
    const reading = readJson(body, source);
    // Any other file's `name` is its project's.
    return { ...reading, webhookUrl, name: reading.format === "packages" ? name : undefined };
  }
  if (FORMATS.json.some((format) => format.claims(body))) {
    throw invalidRequest("Send either `lockfile` or `packages`, not both.");
  }
  return { ...readEmbedded(lockfile, "lockfile", source.libraries), webhookUrl, name };
}

/** A lockfile that is a field of a JSON request. */
export function readEmbedded(value: unknown, field: string, libraries: boolean): Reading {
  if (isTable(value)) return readJson(value, { text: "", libraries });
  if (typeof value !== "string") throw invalidRequest(`\`${field}\` must be the text of a lockfile.`);
  return readText({ text: decode(value), libraries }, readJson);
}

function readText(source: Source, onJson: (body: Table, source: Source) => Reading): Reading {
  const { text, libraries } = source;
  const slowly = <Document>(parse: (text: string) => Document, isLinear = true): Document => {
    if (!libraries) throw new NeedsLibrary(isLinear);
    return parse(text);
  };
  const syntax = detectSyntax(text);
  switch (syntax) {
    case "json": {
      const body = parseJson(text, libraries);
      if (!isTable(body)) throw notALockfile("The body is JSON, but not an object.");
      return onJson(body, source);
    }
    case "yaml":
      return readAs(FORMATS.yaml, scanYaml(text, USUAL_ENTRIES) ?? slowly(parseYaml, false), source);
    case "yarn":
      return readAs(FORMATS.yarn, scanYarnBlocks(text) ?? slowly(parseYarnBlocks, false), source);
    case "toml":
      return readAs(
        FORMATS.toml,
        slowly(parseToml),
        source,
        `${UNKNOWN} A pyproject.toml, Pipfile or Cargo.toml is not a lockfile.`,
      );
    case "requirements":
    case "go-mod":
    case "go-sum":
    case "gemfile":
      return readAs(FORMATS[syntax], text, source);
    case "xml":
      if (!/<(?:\w+:)?bom[\s>]/.test(text)) throw notALockfile(OTHER_XML);
      return readAs(FORMATS.xml, slowly(parseXml), source, OTHER_XML);
    case "nothing":
      throw notALockfile(
        text.trim() === ""
          ? "The lockfile is empty."
          : "The lockfile is empty but for comments, or is cut off. With curl, use --data-binary, as -d drops line breaks.",
      );
  }
}

/** Reads any request form. Without `libraries`, throws `NeedsLibrary` for text that is off the fast paths. */
export const readLockfile = (input: Uint8Array | string, libraries: boolean): Reading =>
  readText({ text: decode(input), libraries }, readRequest);
