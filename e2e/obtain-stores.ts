import { obtainProgram } from "@cupel/embedded-stores";

/** Once before all tests, so that two test files never install the same store at the same time. */
export default async function obtainStores() {
  for (const kind of ["postgres", "redis"]) await obtainProgram({ kind }, { install: true, say: console.error });
}
