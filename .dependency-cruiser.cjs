const rule = (name, from, to) => ({ name, severity: "error", from, to });
/** Not even by way of other files. */
const never = (name, from, to) => rule(name, { path: from }, { path: to, reachable: true });
const notDirectly = (name, from, to) => rule(name, { path: from }, { path: to });

module.exports = {
  forbidden: [
    never(
      "core-is-the-kernel",
      "^src/core/",
      "^src/(?!core/)|node_modules/(openai|react|fastify)/",
    ),
    never("model-knows-no-feature", "^src/model/", "^src/(?!core/|model/)"),
    never("hosts-know-no-model", "^src/hosts/", "^src/(?!core/|hosts/)"),
    notDirectly(
      "features-know-no-host",
      "^src/features/",
      "^src/(?!core/|model/|features/|locales/|reports/)",
    ),
    rule(
      "a-feature-reaches-another-through-its-index",
      { path: "^src/features/([^/]+)/" },
      { path: "^src/features/", pathNot: "^src/features/($1/|[^/]+/index\\.ts$)" },
    ),
    notDirectly(
      "locales-join-messages-alone",
      "^src/locales/",
      "^src/(?!core/|locales/|features/[^/]+/messages/)",
    ),
    notDirectly(
      "report-writers-know-no-feature",
      "^src/reports/",
      "^src/(?!core/|locales/|reports/)",
    ),
    never(
      "checks-know-no-model",
      "^src/features/check/|^src/taskpane/check/work[.]ts",
      "^src/(model|server)/|node_modules/openai/",
    ),
    never(
      "audit-rules-know-no-model",
      "^src/features/audit/(rules/|sums/|closing/|grid/|audit(-table)?\\.ts)",
      "^src/(model|server|hosts)/|node_modules/(openai|tesseract\\.js)/",
    ),
    rule(
      "no-role-reaches-another",
      { path: "^src/features/[^/]+/roles/" },
      { path: "^src/features/[^/]+/roles/", pathNot: "/fields\\.ts$" },
    ),
    never(
      "browser-never-reaches-the-provider",
      "^src/(taskpane|commands)/",
      "^src/(model/provider|cli|library)/|^src/server/(?!api\\.ts)|node_modules/openai/",
    ),
    never(
      "apps-script-stands-alone",
      "^src/apps-script/",
      "^src/(?!apps-script/|hosts/gdocs/add-on|locales/gdocs/)|node_modules/",
    ),
    never("library-knows-no-entry-point", "^src/library/", "^src/(cli|server|taskpane|commands)/"),
    never("mcp-calls-no-model", "^src/cli/mcp/", "^src/model/provider/|node_modules/openai/"),
    never("word-host-has-no-file-writer", "^src/hosts/word/", "^src/hosts/docx/"),
    rule(
      "only-the-provider-imports-openai",
      { pathNot: "^src/model/provider/" },
      { path: "node_modules/openai/" },
    ),
    rule(
      "no-node-where-browsers-run",
      { path: "^src/", pathNot: "^src/(cli|library|server|model/provider)/|-node\\.ts$" },
      { dependencyTypes: ["core"] },
    ),
    rule("no-test-code-in-the-product", {}, { path: "^tests/" }),
    rule("no-cycles", {}, { circular: true }),
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    exclude: { path: "\\.test\\.ts$" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "require", "default"],
    },
  },
};
