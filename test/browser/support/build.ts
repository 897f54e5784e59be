import { buildDashboard } from "@unitares/dashboard";

export const setup = () => buildDashboard();
