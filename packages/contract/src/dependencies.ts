import { z } from "zod";
import { ECOSYSTEMS } from "./identity.ts";

export const DependencyWish = z
  .object({ extras: z.array(z.string().max(100)).max(50).optional().describe("A PyPI package's extras.") })
  .describe("For npm_package and pypi_package: also list what an install would bring with it today.");
export type DependencyWish = z.infer<typeof DependencyWish>;

export const Dependency = z.object({
  ecosystem: z.enum(ECOSYSTEMS),
  name: z.string(),
  version: z.string(),
  via: z.array(z.string()).describe("The shortest chain of packages that asks for it."),
  runs_at_install: z.boolean().optional(),
  one_platform: z.boolean().optional().describe("It is installed on some systems only."),
});
export type Dependency = z.infer<typeof Dependency>;

export const Dependencies = z
  .object({
    packages: z.array(Dependency),
    unresolved: z.array(z.object({ ecosystem: z.enum(ECOSYSTEMS), name: z.string(), reason: z.string() })),
  })
  .describe("Resolved from the registry's metadata. They are not scanned, and the verdict does not cover them.");
export type Dependencies = z.infer<typeof Dependencies>;
