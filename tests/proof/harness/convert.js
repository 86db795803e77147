// Converts a JSON list of linear sRGB colors with colorjs.io: convert.js SPACE COLORS

import Color from "colorjs.io";

const [id, colors] = process.argv.slice(2);
const space = id.replace(/^linear-(.*)/, "$1-linear");
const convert = ([red, green, blue, alpha]) => [...new Color("srgb-linear", [red, green, blue]).to(space).coords, alpha];
console.log(JSON.stringify(JSON.parse(colors).map(convert)));
