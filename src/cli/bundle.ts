import type { Script } from "node:vm";
import type { runCli } from "./program.ts";

// An import would load all that these can lazily give, such as streams.
const { existsSync, mkdirSync, readFileSync, writeFileSync } = process.getBuiltinModule("node:fs");
const vm = process.getBuiltinModule("node:vm");

// Compiling takes a fifth of a short command's time, so the build keeps V8's bytecode beside the
// bundle. Node 20 can use that only for a script that it is handed as text.

export interface Bundle {
  readonly runCli: typeof runCli;
  /** Keeps the bytecode of all that has run so far. */
  readonly saveBytecode: () => void;
}

export function openBundle(folder: URL): Bundle {
  // Any other Node finds none, and compiles as usual.
  const bytecode = new URL(`${process.version}-${process.platform}-${process.arch}/`, folder);
  const scripts = new Map<string, Script>();

  function load(name: string): unknown {
    if (!name.startsWith("./")) return process.getBuiltinModule(name);
    const [file, cache] = [new URL(name, folder), new URL(`${name}.bin`, bytecode)];
    // The last two are named in webpack.config.js.
    const source = `(module, exports, require, importMeta, importPackage) => {${readFileSync(file, "utf8")}\n}`;
    const script = new vm.Script(source, {
      filename: file.href,
      cachedData: existsSync(cache) ? readFileSync(cache) : undefined,
    });
    scripts.set(name, script);
    const module = { exports: {} };
    (script.runInThisContext() as (...scope: unknown[]) => void)(
      module,
      module.exports,
      load,
      { url: file.href, resolve: (path: string) => import.meta.resolve(path) },
      (path: string) => import(/* webpackIgnore: true */ path),
    );
    return module.exports;
  }

  return {
    runCli: (load("./program.cjs") as Bundle).runCli,
    saveBytecode() {
      mkdirSync(bytecode, { recursive: true });
      for (const [name, script] of scripts)
        writeFileSync(new URL(`${name}.bin`, bytecode), script.createCachedData());
    },
  };
}
