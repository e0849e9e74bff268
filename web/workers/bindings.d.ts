// wasm-bindgen's scripts, which `tools/package.js` bundles in under this name.
declare module "coach-bindings" {
  export default function start(options: { module_or_path: Promise<ArrayBuffer> }): Promise<unknown>;
}
