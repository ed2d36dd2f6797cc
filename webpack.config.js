import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import CompressionPlugin from "compression-webpack-plugin";
import CopyPlugin from "copy-webpack-plugin";
import { EsbuildPlugin } from "esbuild-loader";
import HtmlPlugin from "html-webpack-plugin";
import MinimizerPlugin from "minimizer-webpack-plugin";
import webpack from "webpack";

const fromRoot = (path) => fileURLToPath(new URL(path, import.meta.url));

const shared = (target) => ({
  mode: "production",
  stats: "errors-warnings",
  performance: false,
  cache: {
    type: "filesystem",
    buildDependencies: { config: ["webpack.config.js", "package.json"].map(fromRoot) },
  },
  module: {
    rules: [
      { test: /\.tsx?$/, loader: "esbuild-loader", options: { target } },
      { test: /\.yaml$/, type: "asset/source" },
      // Whoever imports from a feature's index then loads only the files that it uses.
      { test: /features[\\/]\w+[\\/]index\.ts$/, sideEffects: false },
    ],
  },
  optimization: { minimizer: [new EsbuildPlugin({ target, legalComments: "eof" })] },
});

/** What the readers of PDFs and scans fetch when they are first needed. By default they would use a CDN. */
const READERS = [
  ["pdfjs-dist/legacy/build/pdf.worker.min.mjs"],
  ["pdfjs-dist/wasm/*", "wasm/"],
  ["pdfjs-dist/standard_fonts/*", "standard_fonts/"],
  ["tesseract.js/dist/worker.min.js"],
  ["tesseract.js-core/tesseract-core-simd-lstm.{js,wasm}"],
  ["@tesseract.js-data/*/4.0.0_best_int/*.traineddata.gz"],
];

const web = {
  ...shared("es2022"),
  name: "web",
  entry: {
    taskpane: "./src/taskpane/word/main.tsx",
    app: "./src/taskpane/browser/main.tsx",
    docs: "./src/taskpane/gdocs/main.tsx",
    "sign-in": "./src/taskpane/firm/sign-in-page.ts",
    "sign-in-dialog": "./src/taskpane/word/sign-in-dialog.ts",
    save: "./src/taskpane/save/save-page.tsx",
  },
  optimization: {
    // Terser makes the first load a tenth smaller than esbuild does. Webpack's own breaks `docx`.
    minimizer: [new MinimizerPlugin({ minify: MinimizerPlugin.terserMinify })],
    // The pane and its worker then fetch the code that they share once, though each uses other exports of it.
    splitChunks: { chunks: "all", usedExports: false },
  },
  output: { path: fromRoot("dist/web"), filename: "[name].[contenthash:8].js", clean: true },
  plugins: [
    new HtmlPlugin({
      template: "src/taskpane/word/taskpane.html",
      filename: "taskpane.html",
      chunks: ["taskpane"],
    }),
    new HtmlPlugin({
      template: "src/taskpane/browser/index.html",
      filename: "index.html",
      chunks: ["app"],
    }),
    new HtmlPlugin({
      template: "src/taskpane/browser/index.html",
      filename: "google-docs.html",
      chunks: ["docs"],
    }),
    new HtmlPlugin({
      template: "src/taskpane/browser/index.html",
      filename: "sign-in.html",
      chunks: ["sign-in"],
    }),
    new HtmlPlugin({
      template: "src/taskpane/word/sign-in-dialog.html",
      filename: "sign-in-dialog.html",
      chunks: ["sign-in-dialog"],
    }),
    new HtmlPlugin({
      template: "src/taskpane/browser/index.html",
      filename: "save.html",
      chunks: ["save"],
    }),
    new CopyPlugin({
      patterns: [
        { from: "src/commands/icons", to: "icons" },
        { from: "samples", to: "samples" },
        ...READERS.map(([from, folder = ""]) => ({
          from: `node_modules/${from}`,
          to: `readers/${folder}[name][ext]`,
          info: { minimized: true },
        })),
      ],
    }),
    new CompressionPlugin({ test: /\.js$/ }),
  ],
};

/** For `npm run dev`. */
export const webForDevelopment = {
  ...web,
  mode: "development",
  devtool: "source-map",
  optimization: { splitChunks: web.optimization.splitChunks },
  output: { path: web.output.path },
  plugins: web.plugins.filter((plugin) => !(plugin instanceof CompressionPlugin)),
};

// The rest is bundled, so `dependencies` lists all that an installed copy fetches.
const { dependencies } = JSON.parse(readFileSync(fromRoot("package.json"), "utf8"));

const forNode = (parser, externals = {}) => {
  const config = shared("node20");
  return {
    ...config,
    target: "node20",
    module: { ...config.module, parser: { javascript: { importMeta: false, ...parser } } },
    externals: [externals, ...Object.keys(dependencies).map((name) => new RegExp(`^${name}(/|$)`))],
  };
};

const cli = {
  ...forNode({ url: false, createRequire: false }),
  name: "cli",
  entry: {
    verbatim: "./src/cli/main.ts",
    library: { import: "./src/library/index.ts", library: { type: "module" } },
    // It imports a module of its own, which a script cannot do.
    onnx: { import: "onnxruntime-web", library: { type: "module" } },
  },
  experiments: { outputModule: true },
  output: { path: fromRoot("dist/cli"), filename: "[name].js", module: true, clean: true },
  plugins: [
    new webpack.BannerPlugin({ banner: "#!/usr/bin/env node", raw: true, test: "verbatim.js" }),
    // ONNX Runtime looks for these beside its own code. Its whole package is ten times their size.
    new CopyPlugin({
      patterns: ["mjs", "wasm"].map((ending) => ({
        from: `node_modules/onnxruntime-web/dist/ort-wasm-simd-threaded.${ending}`,
        info: { minimized: true },
      })),
    }),
  ],
};

/** The commands, as scripts for src/cli/bundle.ts. */
const program = {
  ...forNode({ url: false }, { "#onnx": "./onnx.js" }),
  name: "program",
  entry: { program: { import: "./src/cli/program.ts", library: { type: "commonjs2" } } },
  externalsType: "import",
  output: {
    path: fromRoot("dist/program"),
    filename: "[name].cjs",
    importMetaName: "importMeta",
    importFunctionName: "importPackage",
    clean: true,
  },
};

/** Puts Apps Script's two files together: it serves no scripts, and calls only top-level functions. */
function packForAppsScript({ hooks, webpack: { Compilation, sources } }) {
  hooks.thisCompilation.tap("AppsScript", (compilation) => {
    const stage = Compilation.PROCESS_ASSETS_STAGE_SUMMARIZE;
    compilation.hooks.processAssets.tap({ name: "AppsScript", stage }, (assets) => {
      const page = readFileSync(fromRoot("src/taskpane/gdocs/sidebar.html"), "utf8");
      const script = `<script>${assets["sidebar.js"].source()}</script>`;
      const html = page.replace("</body>", () => `${script}</body>`);
      compilation.emitAsset("sidebar.html", new sources.RawSource(html));
      compilation.deleteAsset("sidebar.js");

      const { moduleGraph, entries } = compilation;
      const functions = moduleGraph
        .getProvidedExports(moduleGraph.getModule(entries.get("Code").dependencies[0]))
        .map((name) => `\nfunction ${name}(input) { return Verbatim.${name}(input); }`);
      compilation.updateAsset("Code.js", (code) => new sources.ConcatSource(code, ...functions));
    });
  });
}

const appsScript = {
  ...shared("es2019"),
  name: "apps-script",
  entry: {
    Code: { import: "./src/apps-script/main.ts", library: { type: "var", name: "Verbatim" } },
    sidebar: "./src/taskpane/gdocs/sidebar.ts",
  },
  output: { path: fromRoot("dist/apps-script"), clean: true },
  // Whoever is asked to authorise the script can then read it.
  optimization: { minimize: false },
  plugins: [packForAppsScript, new CopyPlugin({ patterns: ["src/apps-script/appsscript.json"] })],
};

export default [web, cli, program, appsScript];
