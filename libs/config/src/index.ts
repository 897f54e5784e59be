export { commaList, type Environment, flag, readSettings, SettingsError } from "./settings.ts";
