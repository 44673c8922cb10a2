// Follows what zod, pydantic and their kin are told about a parameter. The libraries themselves are not modelled: a
// call that is given a description, or something that has one, gives a value that remembers it.
import { Unreadable } from "../../limits.ts";
import type { Call } from "../interpreter/watcher.ts";
import { OUT_OF_BUDGET } from "../model/budget.ts";
import type { Run } from "../model/run.ts";
import type { Site } from "../model/source.ts";
import { alternatives, copyOf, option, Value } from "../model/value.ts";

/** A text for the agent, with the place near which it is written. */
export interface Said {
  value: Value;
  site: Site;
}

export interface Parameter {
  texts: Said[];
  /** Defaults, examples and the members of an enum. */
  values: Said[];
}

interface Schema {
  said?: Said;
  site: Site;
  parts: Value[];
}

const DESCRIBES = /^(?:describe|description)$/;
const BUILDS = /^(?:(?:strict|loose)?object|enum|model_json_schema|schema)$/i;
const USES = /parse|validate|assert|^(?:get|has|log|then)$/i;
const HOLDS_VALUES = /^(?:default|const|enum|examples?)$/;
const SAYS_NOTHING = /^(?:type|format|required|pattern|\$schema|\$ref|prototype|model_config)$/;
const HOLDS_SCHEMAS = /^(?:items|prefixItems|(?:any|one|all)Of|additionalProperties|not|if|then|else)$/;
const HOLDS_NAMES = /^(?:properties|patternProperties|\$defs|definitions)$/;

export const isPlain = ({ callable, ref, handle, text, items, scalar }: Value): boolean =>
  !callable && !ref && !handle && !items && text === undefined && scalar === undefined;

export class Schemas {
  readonly #schemas = new WeakMap<Value, Schema>();
  /** Descriptions that no tool has been seen to use so far, by their text. */
  readonly loose = new Map<string, Said>();

  isSchema(value: Value): boolean {
    return this.#schemas.has(value);
  }

  #holdsSchema(value: Value): boolean {
    if (this.isSchema(value)) return true;
    // An object with a name and a description is a tool or the like, and must stay what it is.
    if (value.props?.get("name")?.text !== undefined || value.proto?.props) return false;
    for (const inner of value.props?.values() ?? value.items ?? []) if (this.isSchema(inner)) return true;
    return false;
  }

  /** The call's result, or a copy of it that is known as a schema. */
  follow({ name = "", subject, args, result }: Call, run: Run): Value {
    if (!isPlain(result) || result.props?.get("name")?.text !== undefined) return result;
    const last = args.at(-1);
    const value = DESCRIBES.test(name) ? last : last?.props?.has("name") ? undefined : option(last, "description");
    const said = value?.text === undefined ? undefined : { value, site: run.site };
    const isBuilt = said || this.isSchema(subject) || BUILDS.test(name) || args.some((arg) => this.#holdsSchema(arg));
    if (!isBuilt || USES.test(name)) return result;

    const marked = copyOf(result);
    const isOfClass = subject.props?.has("prototype") && /schema$/.test(name);
    const given = args.filter(
      (arg) => arg !== value && (arg.text === undefined || HOLDS_VALUES.test(name) || name === "Field"),
    );
    const parts = [...(this.isSchema(subject) || isOfClass ? [subject] : []), ...given];
    this.#schemas.set(marked, { said, site: run.site, parts });
    if (said && ((name === "describe" && args.length === 1) || name === "Field"))
      this.loose.set(said.value.text ?? "", said);
    if (!marked.props && (/object$|^extend$|^merge$/i.test(name) || subject.props?.has("shape"))) {
      const shape = new Value();
      shape.props = new Map(parts.flatMap((part) => [...((part.props?.get("shape") ?? part).props ?? [])]));
      if (run.budget.mayFollow(shape.props.size)) marked.props = new Map([["shape", shape]]);
    }
    return marked;
  }

  /** Every parameter that a schema, a shape or a JSON Schema names, at any depth. `site` is that of their tool. */
  addParameters(found: Map<string, Parameter>, root: Value, rootName: string, rootSite: Site, run: Run): void {
    const waiting: [Value, name: string, Site, areNames?: boolean][] = [[root, rootName, rootSite]];
    const seen = new Set<unknown>();
    for (const [value, name, site, areNames] of waiting) {
      if (!run.budget.mayFollow(1)) throw new Unreadable(OUT_OF_BUDGET);
      const parameter = found.get(name) ?? { texts: [], values: [] };
      found.set(name, parameter);
      const schema = this.#schemas.get(value);
      if (schema?.said) parameter.texts.push(schema.said);
      if (value.text !== undefined) parameter.values.push({ value, site });
      const identity = schema ?? value.props ?? value.items;
      if (!identity || value.callable || seen.size === seen.add(identity).size) continue;
      for (const inner of [...(schema?.parts ?? value.items ?? []), ...(value.others ?? [])]) {
        waiting.push([inner, name, schema?.site ?? site]);
      }
      for (const [key, inner] of schema ? [] : (value.props ?? [])) {
        const isKeyword = !areNames && !this.isSchema(inner);
        if (isKeyword && (key === "description" || key === "title") && inner.text !== undefined) {
          for (const one of alternatives(inner)) parameter.texts.push({ value: one, site });
        } else if (!areNames && HOLDS_SCHEMAS.test(key) && (isKeyword || value.props?.get("type")?.text)) {
          waiting.push([inner, name, site]);
        } else if (isKeyword && (HOLDS_VALUES.test(key) || HOLDS_NAMES.test(key))) {
          waiting.push([inner, name, site, HOLDS_NAMES.test(key)]);
        } else if (!inner.callable && inner.scalar === undefined && !(isKeyword && SAYS_NOTHING.test(key))) {
          waiting.push([inner, key, site]);
        }
      }
    }
  }
}
