import { z } from "zod";
import { PLATFORM, PLATFORM_FORM } from "./platform.ts";

export const Platform = z.string().regex(PLATFORM, `Write ${PLATFORM_FORM}`);

/** Which files of a PyPI release a scan is about. With none of these, it is about them all. */
export const FileChoice = z.object({
  files: z
    .array(z.string().max(512))
    .min(1)
    .max(200)
    .optional()
    .describe("For PyPI: scan exactly the files of these names."),
  platforms: z
    .array(Platform)
    .min(1)
    .max(20)
    .optional()
    .describe("For PyPI: scan the sdist, and the wheels that install on these, such as linux-x86_64-cp312."),
  /** The digests that a lockfile pins, as `sha256:HEX`. An installer takes no other file. */
  hashes: z.array(z.string()).optional(),
});
export type FileChoice = z.infer<typeof FileChoice>;
