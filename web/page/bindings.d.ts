// wasm-bindgen's scripts, which `tools/package.js` bundles in under this name.
declare module "game-bindings" {
  export default function start(options: { module_or_path: Promise<WebAssembly.Module> }): Promise<unknown>;
}
