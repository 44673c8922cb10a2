import { softLimit } from "../../limits.ts";
import type { Value } from "../model/value.ts";

export interface Variable {
  name: string;
  value: Value;
  /** Where it was declared. An assignment from anywhere else may not happen, so it adds to the value. */
  region: number;
  previous: Variable | undefined;
}

const MOST_UNINDEXED = softLimit(8, "the names are indexed");

/** Most scopes hold a few names, and a list costs far less to make than a map. */
export class Scope {
  readonly parent: Scope | undefined;
  #last: Variable | undefined = undefined;
  #count = 0;
  #index: Map<string, Variable> | undefined = undefined;

  constructor(parent?: Scope) {
    this.parent = parent;
  }

  own(name: string): Variable | undefined {
    if (this.#index) return this.#index.get(name);
    let variable = this.#last;
    while (variable && variable.name !== name) variable = variable.previous;
    return variable;
  }

  find(name: string): Variable | undefined {
    for (let scope: Scope | undefined = this; scope; scope = scope.parent) {
      const variable = scope.own(name);
      if (variable) return variable;
    }
    return undefined;
  }

  declare(name: string, value: Value, region: number): void {
    const known = this.own(name);
    if (known) {
      known.value = value;
      known.region = region;
      return;
    }
    this.#last = { name, value, region, previous: this.#last };
    if (this.#index) this.#index.set(name, this.#last);
    else if (++this.#count > MOST_UNINDEXED) this.#index = new Map(this.all().map((one) => [one.name, one]));
  }

  all(): Variable[] {
    const variables: Variable[] = [];
    for (let variable = this.#last; variable; variable = variable.previous) variables.push(variable);
    return variables;
  }
}
