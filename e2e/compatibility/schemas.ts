// Whether a program written against one JSON Schema still works with another.

export interface Schema {
  $ref?: string;
  type?: string | string[];
  const?: unknown;
  enum?: unknown[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema;
  additionalProperties?: Schema | boolean;
  [keyword: string]: unknown;
}

/** An input is what the program sends; an output is what it reads. */
export type Direction = "input" | "output";

export interface Comparison {
  direction: Direction;
  /** What `$ref`s name, on each side. */
  components?: { before: Record<string, Schema>; after: Record<string, Schema> };
}

const UPPER_BOUNDS = ["maximum", "exclusiveMaximum", "maxLength", "maxItems"];
const LOWER_BOUNDS = ["minimum", "exclusiveMinimum", "minLength", "minItems"];

/** The schema as a list of choices, each of one type or of any. */
function alternatives(schema: Schema, components: Record<string, Schema> = {}): Schema[] {
  if (schema.$ref) {
    const target = components[schema.$ref.replace(/.*\//, "")];
    if (!target) throw new Error(`${schema.$ref} names nothing.`);
    return alternatives(target, components);
  }
  const choices = schema.anyOf ?? schema.oneOf;
  if (choices) return choices.flatMap((choice) => alternatives(choice, components));
  return Array.isArray(schema.type) ? schema.type.map((type) => ({ ...schema, type })) : [schema];
}

const covers = (wide: Schema, narrow: Schema): boolean =>
  wide.type === undefined || wide.type === narrow.type || (wide.type === "number" && narrow.type === "integer");

const valuesOf = (schema: Schema): unknown[] | undefined => ("const" in schema ? [schema.const] : schema.enum);

const typesOf = (choices: Schema[]): string => [...new Set(choices.map(({ type }) => type ?? "any"))].join(" or ");

function valueBreaks(before: Schema, after: Schema, path: string, direction: Direction): string[] {
  const [was, now] = [valuesOf(before), valuesOf(after)];
  const lost = now ? (was ?? []).filter((value) => !now.includes(value)) : [];
  const breaks = lost.map((value) => `${path}: the value ${JSON.stringify(value)} was removed`);
  if (direction === "output") return breaks;

  const bound = (schema: Schema, keyword: string, otherwise: number): number => Number(schema[keyword] ?? otherwise);
  const tightened = [
    ...(now && !was ? ["enum"] : []),
    ...UPPER_BOUNDS.filter((keyword) => bound(after, keyword, Infinity) < bound(before, keyword, Infinity)),
    ...LOWER_BOUNDS.filter((keyword) => bound(after, keyword, -Infinity) > bound(before, keyword, -Infinity)),
    ...["pattern", "format"].filter((keyword) => keyword in after && after[keyword] !== before[keyword]),
    ...(after.additionalProperties === false && before.additionalProperties !== false ? ["additionalProperties"] : []),
  ];
  if ("default" in before && before.default !== after.default) breaks.push(`${path}: its default changed`);
  return [...breaks, ...tightened.map((keyword) => `${path}: its ${keyword} became stricter`)];
}

function memberBreaks(before: Schema, after: Schema, path: string, comparison: Comparison): string[] {
  const [was, now] = [before.required ?? [], after.required ?? []];
  const properties = new Map(Object.entries(after.properties ?? {}));
  const breaks = Object.entries(before.properties ?? {}).flatMap(([name, property]) => {
    const successor = properties.get(name);
    if (!successor) return `${path}.${name}: removed`;
    const loosened = comparison.direction === "output" && was.includes(name) && !now.includes(name);
    const within = schemaBreaks(property, successor, `${path}.${name}`, comparison);
    return loosened ? [`${path}.${name}: no longer always there`, ...within] : within;
  });
  if (comparison.direction === "input") {
    breaks.push(...now.filter((name) => !was.includes(name)).map((name) => `${path}.${name}: now required`));
  }
  if (before.items) breaks.push(...schemaBreaks(before.items, after.items ?? {}, `${path}[]`, comparison));
  if (typeof before.additionalProperties === "object") {
    const values = typeof after.additionalProperties === "object" ? after.additionalProperties : {};
    breaks.push(...schemaBreaks(before.additionalProperties, values, `${path}.*`, comparison));
  }
  return breaks;
}

/** What was removed, retyped or made stricter. Additions are no break, a new member of an enum included. */
export function schemaBreaks(before: Schema, after: Schema, path: string, comparison: Comparison): string[] {
  const { direction, components } = comparison;
  const was = alternatives(before, components?.before);
  const now = alternatives(after, components?.after);
  const retyped = [`${path}: retyped from ${typesOf(was)} to ${typesOf(now)}`];
  const [taken, given] = direction === "input" ? [now, was] : [was, now];
  if (!given.every((choice) => taken.some((candidate) => covers(candidate, choice)))) return retyped;
  // Each old choice is held against the new one that is most like it.
  return was.flatMap((choice) => {
    const attempts = now
      .filter((candidate) => covers(candidate, choice) || covers(choice, candidate))
      .map((candidate) => [
        ...valueBreaks(choice, candidate, path, direction),
        ...memberBreaks(choice, candidate, path, comparison),
      ]);
    const [closest] = attempts.sort((a, b) => a.length - b.length);
    return closest ?? (choice.type === "null" ? [] : retyped);
  });
}
