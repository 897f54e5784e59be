export {
  commaList,
  type Environment,
  flag,
  httpUrl,
  readSettings,
  SettingsError,
} from "./settings.ts";
