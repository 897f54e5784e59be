// The browser loads this file, so it imports nothing.

export const DASHBOARD_PATH = "/dashboard";
export const DASHBOARD_API = `${DASHBOARD_PATH}/api`;
/** Carries the half of a session that the page keeps. */
export const PAGE_KEY_HEADER = "x-dashboard-key";
/** A sign-in link's secret follows this. Browsers send no fragment, so no proxy logs it. */
export const SIGN_IN_FRAGMENT = "#sign-in=";
