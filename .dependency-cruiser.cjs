const PACKAGE = "^(libs/[^/]+|services/[^/]+|deploy/[^/]+)/";
const WORKSPACE = "^(libs|services|deploy|test)/";

const rules = [
  {
    name: "services-stay-apart",
    comment: "Services talk through the log. What they share belongs in libs/contracts.",
    from: { path: "^services/([^/]+)/" },
    to: { path: "^services/", pathNot: "^services/$1/" },
  },
  {
    name: "libraries-import-no-service",
    comment: "Only libs/cli, which composes the services, may import them.",
    from: { path: "^(libs|deploy)/", pathNot: "^libs/cli/" },
    to: { path: "^services/" },
  },
  {
    name: "composers-are-not-imported",
    comment: "libs/cli and test/ import every service, so importing them would too.",
    from: { path: PACKAGE },
    to: { path: "^(libs/cli|test)/", pathNot: "^$1/" },
  },
  {
    name: "contracts-stand-alone",
    comment: "libs/contracts imports no other workspace package.",
    from: { path: "^libs/contracts/" },
    to: { path: WORKSPACE, pathNot: "^libs/contracts/" },
  },
  {
    name: "no-reaching-in",
    comment: "Import another package by its name, never by a relative path.",
    from: { path: PACKAGE },
    to: { dependencyTypes: ["local"], path: WORKSPACE, pathNot: "^$1/" },
  },
  {
    name: "no-cycles",
    comment: "Move what both files need into a third.",
    from: {},
    to: { circular: true },
  },
  {
    name: "no-unresolved",
    comment: "The other rules cannot judge an import that leads nowhere. Is it in package.json?",
    from: {},
    to: { couldNotResolve: true },
  },
];

/** @type {import("dependency-cruiser").IConfiguration} */
module.exports = {
  forbidden: rules.map((rule) => ({ severity: "error", ...rule })),
  options: {
    doNotFollow: { path: "node_modules" },
    exclude: { path: "^(libs|services|deploy)/[^/]+/dist/" },
    // An import of types alone couples two packages too.
    tsPreCompilationDeps: true,
    // Without these, imports of workspace packages do not resolve to their source.
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "require", "node", "default", "types"],
    },
  },
};
