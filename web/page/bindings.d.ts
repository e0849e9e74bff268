// wasm-bindgen's scripts, which `tools/package.js` bundles in under this name.
declare module "game-bindings" {
  export default function start(options: { module_or_path: Promise<WebAssembly.Module> }): Promise<unknown>;
}

/** The whole script of the coach's worker, which `tools/package.js` writes in. */
declare const COACH_WORKER_SOURCE: string;
