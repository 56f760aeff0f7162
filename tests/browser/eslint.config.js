// Paths are from the repository's root, where `npm run lint` runs ESLint.
import { readFileSync } from "node:fs";
import css from "@eslint/css";
import js from "@eslint/js";
import baseline from "eslint-plugin-baseline-js";
import compat from "eslint-plugin-compat";
import globals from "globals";

/** The oldest browsers that the book supports. */
const { browserslist } = JSON.parse(readFileSync(new URL("package.json", import.meta.url), "utf8"));

export default [
  { ignores: ["theme/joined.css"] },
  { ...js.configs.recommended, files: ["**/*.{js,mjs}"] },
  {
    files: ["theme/**/*.js"],
    languageOptions: { ecmaVersion: 2022, sourceType: "script", globals: globals.browser },
    plugins: { baseline, compat },
    settings: { targets: browserslist, lintAllEsApis: true },
    rules: {
      "compat/compat": "error",
      // That rule misses static methods, such as AbortSignal.any. This one counts in years.
      "baseline/use-baseline": [
        "error",
        {
          available: 2022,
          includeWebApis: { preset: "auto" },
          includeJsBuiltins: { preset: "auto" },
          ignoreFeatures: ["js-modules-workers", "print"],
        },
      ],
      "no-restricted-syntax": [
        "error",
        {
          selector: "MemberExpression[property.name=/^aria[A-Z]/]",
          message: "Firefox 115 has only the attribute.",
        },
        {
          selector: "Literal[value=/:has\\(/], TemplateElement[value.raw=/:has\\(/]",
          message: "Firefox 115 lacks :has().",
        },
      ],
    },
  },
  {
    files: ["theme/**/*.css"],
    language: "css/css",
    plugins: { css },
    rules: {
      // Those browsers have all that was Baseline in 2021. Anything newer goes inside
      // `@supports`, or is listed here if they have it too or can ignore it without harm.
      "css/use-baseline": [
        "error",
        {
          available: 2021,
          allowAtRules: ["page"],
          allowMediaConditions: ["forced-colors"],
          allowSelectors: ["focus-visible", "marker", "selection"],
          allowProperties: [
            "accent-color",
            "field-sizing",
            "orphans",
            "outline",
            "page",
            "resize",
            "scale",
            "scrollbar-width",
            "text-wrap",
            "translate",
            "user-select",
            "widows",
          ],
          allowPropertyValues: {
            "break-after": ["avoid"],
            "break-before": ["avoid"],
            "overflow-wrap": ["anywhere"],
          },
        },
      ],
      // That rule looks neither at these ranges nor into a custom property.
      "no-restricted-syntax": [
        "error",
        { selector: "FeatureRange", message: "Safari 15.4 needs min-width or max-width." },
        {
          selector:
            "Declaration[property=/^--/] > Raw[value=/(^|[^\\w-])(?!(var|calc|min|max|clamp)\\()[\\w-]+\\(/]",
          message: "The linter cannot check this function here.",
        },
      ],
    },
  },
  {
    // A judge calls what these define at the top level.
    files: ["examples/**/*.js"],
    languageOptions: { sourceType: "script", globals: globals.node },
    rules: { "no-unused-vars": ["error", { vars: "local", argsIgnorePattern: "^_" }] },
  },
  { files: ["src/drivers/**/*.js"], languageOptions: { sourceType: "script" } },
  {
    files: ["tests/**/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
