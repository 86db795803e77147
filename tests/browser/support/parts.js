// The files that the wheel waits for, and those that the first WebGPU frame adds.

export const WHEEL = /index\.html|icon\.svg|soleil(_bg)?\.(js|wasm)|__wasm_split/;
export const FIRST_FRAME = /panels|chunk|preview_webgpu/;
