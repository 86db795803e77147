// Chromium with each of the three kinds of GPU that the page must cope with, all in software.

const flags = {
  // With fewer of these, WebGPU reports success and the canvas stays blank.
  webgpu: [
    "--enable-unsafe-webgpu",
    "--use-webgpu-adapter=swiftshader",
    "--enable-features=Vulkan",
    "--use-vulkan=swiftshader",
    "--use-angle=swiftshader",
  ],
  webgl: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-features=WebGPUService"],
  none: ["--disable-gpu", "--disable-software-rasterizer"],
};

export function launchOptions(gpu) {
  if (!process.env.CHROMIUM) throw new Error("CHROMIUM is not set: run this through scripts/");
  return { executablePath: process.env.CHROMIUM, args: flags[gpu] };
}
