import type { RuleCatalog } from "@cupel/contract";
import { plural } from "@cupel/contract/text";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { api } from "../api.ts";
import { words } from "../format.ts";
import { useLoad } from "../hooks.ts";
import { Card, Facts, Page, Prose } from "../parts/basics.tsx";
import { Field } from "../parts/form.tsx";
import { Outcome } from "../parts/outcome.tsx";

function Catalog({ catalog, wanted }: { catalog: RuleCatalog; wanted: string }): VNode {
  const rules = catalog.rules.filter(({ id, category, description }) =>
    `${id} ${category} ${description}`.toLowerCase().includes(wanted),
  );
  return (
    <>
      <p class="quiet">
        {rules.length === 0 ? "No rule matches" : plural(rules.length, "rule")} · version {catalog.rules_version}
      </p>
      {[...new Set(rules.map(({ category }) => category))].map((category) => (
        <Card title={words(category).replace(/^./, (first) => first.toUpperCase())}>
          {rules
            .filter((rule) => rule.category === category)
            .map(({ id, description, advice }) => (
              <article class="item">
                <h3>{id}</h3>
                <p>
                  <Prose text={description} />
                </p>
                <Facts facts={{ "What to do": advice && <Prose text={advice} /> }} />
              </article>
            ))}
        </Card>
      ))}
    </>
  );
}

export function RulesView({ argument }: { argument: string }): VNode {
  const task = useLoad(() => api<RuleCatalog>("v1/rules"), []);
  const [text, setText] = useState(argument);
  return (
    <Page
      title="Rules"
      lead="A rule can flag something, at a risk that depends on the evidence. Only a known-bad match can call it malware."
    >
      <Field label="Filter" type="search" optional value={text} onChange={setText} />
      <Outcome task={task} doing="Loading the rules" failed="The rules could not be loaded">
        {(catalog) => <Catalog catalog={catalog} wanted={text.trim().toLowerCase()} />}
      </Outcome>
    </Page>
  );
}
