import { Activity, BookOpen, Boxes, MessagesSquare, ScrollText, ShieldCheck } from "lucide-react";

/** `key` follows `g` in the section's shortcut. `owns` is where its inner pages are. */
export const sections = [
  { name: "Fleet", to: "/", owns: "/agents", key: "f", icon: Boxes },
  { name: "Approvals", to: "/approvals", owns: "/approvals", key: "a", icon: ShieldCheck },
  { name: "Reviews", to: "/reviews", owns: "/reviews", key: "r", icon: MessagesSquare },
  { name: "Knowledge", to: "/knowledge", owns: "/knowledge", key: "k", icon: BookOpen },
  { name: "Audit", to: "/audit", owns: "/audit", key: "u", icon: ScrollText },
  { name: "System", to: "/system", owns: "/system", key: "s", icon: Activity },
] as const;
