import { z } from "zod";
import { SETTINGS, type Setting, type SettingName } from "./setting-table.ts";

export type Env = Record<string, string | undefined>;

/** A problem that the operator can mend. Commands print its message alone, with no stack. */
export class SetupError extends Error {}

/** Reads one variable. An empty value counts as unset; a bad one names the variable and what it takes. */
export function setting<T>(env: Env, name: SettingName, takes: string, schema: z.ZodType<T>): T | undefined {
  const text = env[name]?.trim();
  if (!text) return undefined;
  const parsed = schema.safeParse(text);
  // The value stays out of the message, since it may hold a password.
  if (!parsed.success) throw new SetupError(`${name} is not valid: it takes ${takes}.`);
  return parsed.data;
}

export const textSetting = (env: Env, name: SettingName): string | undefined => env[name]?.trim() || undefined;

type Table = typeof SETTINGS;
type IntegerName = { [Name in SettingName]: Table[Name] extends { range: object } ? Name : never }[SettingName];
type Integer<Name extends IntegerName> = Table[Name] extends { default: number } ? number : number | undefined;

/** Its range, and its default if that is a number, are the table's. */
export function integerSetting<Name extends IntegerName>(env: Env, name: Name): Integer<Name> {
  const { range, default: fallback }: Pick<Setting, "default"> & Required<Pick<Setting, "range">> = SETTINGS[name];
  const [least, most = 2 ** 31 - 1] = range;
  const schema = z.string().regex(/^\d+$/).transform(Number).pipe(z.number().min(least).max(most));
  const given = setting(env, name, `a whole number from ${least} to ${most}`, schema);
  return (given ?? (typeof fallback === "number" ? fallback : undefined)) as Integer<Name>;
}

export function switchSetting(env: Env, name: SettingName): boolean | undefined {
  return setting(env, name, "on or off", z.stringbool());
}

/** A URL without its trailing slash. */
export function urlSetting(env: Env, name: SettingName, schemes = ["https", "http"]): string | undefined {
  const schema = z.string().refine((url) => URL.canParse(url) && schemes.includes(new URL(url).protocol.slice(0, -1)));
  const takes = `a URL that starts with ${schemes.map((scheme) => `${scheme}:`).join(" or ")}`;
  return setting(env, name, takes, schema)?.replace(/\/+$/, "");
}

export function listSetting(env: Env, name: SettingName, takes: string, item: RegExp): string[] {
  const split = (text: string): string[] => text.split(/\s*,\s*/).filter(Boolean);
  const schema = z
    .string()
    .transform(split)
    .pipe(z.array(z.string().regex(item)));
  return setting(env, name, `a comma-separated list of ${takes}`, schema) ?? [];
}

export function required<T>(value: T | undefined, name: SettingName): T {
  if (value === undefined) throw new SetupError(`${name} is not set. Set it, or run \`cupel up\`, which provides it.`);
  return value;
}
