export { type HookServer, type Installation, installHooks, uninstallHooks } from "./install.ts";
