import { DASHBOARD_PATH } from "@unitares/contracts/dashboard-paths";
import { defineConfig } from "vite";

export default defineConfig({
  base: `${DASHBOARD_PATH}/`,
  build: {
    // The first versions with light-dark().
    target: ["chrome123", "firefox120", "safari17.5"],
    // The content security policy allows no data: address.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    license: { fileName: "licenses.md" },
    rolldownOptions: { checks: { moduleLevelDirective: false, pluginTimings: false } },
  },
});
