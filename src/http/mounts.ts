import type { Route } from './route.js';

/** What the app serves besides the API: the playground, the reference and MCP. */
export const MOUNTS: readonly Route[] = [];
