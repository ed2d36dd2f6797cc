import { readdirSync } from "node:fs";
import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import reactHooks from "eslint-plugin-react-hooks";
import typescript from "typescript-eslint";

const codes = readdirSync(new URL("src/core/language", import.meta.url)).filter(
  (name) => name.length === 2,
);
const anyCode = `/^(${codes.join("|")})$/`;
// "en" may be given as a default.
const otherCode = `/^(${codes.filter((code) => code !== "en").join("|")})$/`;
const arabicWord = "/[\\u0621-\\u064A\\u066E-\\u06D3]{2}/";

export default defineConfig(
  { ignores: ["dist", ".clasp"] },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    files: ["**/*.{js,cjs}"],
    languageOptions: { globals: { URL: "readonly", process: "readonly", module: "writable" } },
  },
  {
    files: ["src/**/*.{ts,tsx}"],
    ignores: ["**/*.test.ts"],
    extends: [typescript.configs.strictTypeChecked, reactHooks.configs.flat.recommended],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
    },
  },
  {
    files: ["src/**/*.{ts,tsx}"],
    ignores: [
      "**/*.test.ts",
      "src/hosts/conformance/**",
      `src/core/language/{${codes.join()}}/**`,
      `src/**/{${codes.join()}}.ts`,
      // These list the messages of each language.
      "src/taskpane/shell/i18n.ts",
      "src/apps-script/menu.ts",
      // These hold letters of the Arabic script as such.
      "src/core/text/{characters,plain}.ts",
      "src/core/language/rename/{arabic-script,run-together}.ts",
      "src/hosts/{files/pdf,ooxml/number-formats}.ts",
    ],
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector: [
            `Literal[value=${otherCode}]:not(VariableDeclarator[id.name="LANGUAGE_CODES"] *)`,
            `:matches(BinaryExpression, SwitchCase) > Literal[value=${anyCode}]`,
            `Property[shorthand=false][key.name=${anyCode}]`,
            `MemberExpression[property.name=${anyCode}]`,
          ].join(),
          message:
            "Ask for a trait of the language, or put this in its folder under core/language.",
        },
        {
          selector: `Literal[raw=${arabicWord}], TemplateElement[value.raw=${arabicWord}]`,
          message:
            "A language's words belong in its folder under core/language, or in its messages.",
        },
      ],
    },
  },
);
