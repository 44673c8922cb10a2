import { z } from "zod";

export const ErrorBody = z.looseObject({
  error: z.string().describe("A stable snake_case code."),
  detail: z.string().describe("The cause and the way out."),
});
export type ErrorBody = z.infer<typeof ErrorBody>;
