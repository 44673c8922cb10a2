// What the routes for a key's stored things have in common.
import { Name } from "@cupel/contract";
import type { PageQuery } from "@cupel/db";
import type { Lockfile } from "@cupel/lockfiles";
import { z } from "zod";
import type { Call } from "../http/call.ts";
import { validate } from "../http/json.ts";

export const PAGE = {
  limit: "Entries on a page: 100 by default, 1,000 at most.",
  cursor: "The `next_cursor` of the page before.",
};

export const NAME = { name: "What lists call it. It may also stand in the body, beside `lockfile` or `packages`." };

export const pageOf = (call: Call): PageQuery => ({ limit: call.query("limit"), cursor: call.query("cursor") });

const Named = z.object({ name: Name.optional() });

export const nameOf = (call: Call, lockfile: Lockfile & { name?: string }): string | undefined =>
  validate(Named, { name: call.query("name") ?? lockfile.name }).name;
