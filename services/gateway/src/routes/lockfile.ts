import type { Route } from "../route.ts";

export const lockfileRoutes: Route[] = [];
