export { type HookServer, installHooks, uninstallHooks } from "./install.ts";
