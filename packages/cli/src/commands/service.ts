import { pathToFileURL } from "node:url";
import { entryPath } from "@cupel/runtime/entries";

export async function service(name: string): Promise<void> {
  await import(pathToFileURL(entryPath(name)).href);
}
