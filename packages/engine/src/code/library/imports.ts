import { namesCutFrom } from "../model/cuts.ts";
import { noteName } from "../model/effects.ts";
import type { Run } from "../model/run.ts";
import type { Language } from "../model/source.ts";
import { alternatives, anyOf, UNKNOWN, type Value } from "../model/value.ts";

/** What importing gives, for each name that `name` may be. */
export function requireModule(run: Run, name: Value, language: Language): Value {
  const cutNames = namesCutFrom(run, name);
  for (const one of [name, ...cutNames]) noteName(run, one);
  const load = (one: Value): Value => (one.text === undefined ? UNKNOWN : run.importModule(one.text, language));
  if (name.text === undefined || !name.exact) run.effects++;
  return anyOf([...alternatives(name), ...cutNames].map(load));
}
