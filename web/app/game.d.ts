// wasm-bindgen writes app/game.js when the page is built.
export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
