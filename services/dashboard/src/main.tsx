import "@fontsource-variable/inter/wght.css";
import "./styles/base.css";
import "./styles/shell.css";
import "./styles/controls.css";
import "./styles/content.css";
import "./styles/pages.css";
import "./styles/fleet.css";
import "./styles/agent.css";
import { QueryClientProvider } from "@tanstack/react-query";
import { DASHBOARD_PATH, SIGN_IN_FRAGMENT } from "@unitares/contracts/dashboard-paths";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { BrowserRouter } from "react-router";
import { queryClient } from "./api/queries.ts";
import { redeemLink } from "./api/sign-in.ts";
import { App } from "./shell/app.tsx";
import { applyTheme, keptTheme } from "./shell/theme.ts";

applyTheme(keptTheme());
// A link pasted into an open tab changes only the fragment, which loads nothing by itself.
addEventListener("hashchange", () => {
  if (location.hash.startsWith(SIGN_IN_FRAGMENT)) location.reload();
});
const linkFailure = await redeemLink();

createRoot(document.getElementById("root") as HTMLElement).render(
  <StrictMode>
    <QueryClientProvider client={queryClient}>
      <BrowserRouter basename={DASHBOARD_PATH} useTransitions={false}>
        <App linkFailure={linkFailure} />
      </BrowserRouter>
    </QueryClientProvider>
  </StrictMode>,
);
