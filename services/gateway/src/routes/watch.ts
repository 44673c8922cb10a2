import type { Route } from "../route.ts";

export const watchRoutes: Route[] = [];
