// Prints how far evenly spaced colors stray from a gradient, in codes and CIEDE2000: judge.js CASE

import { gradient, strays } from "../../browser/support/gradient.js";

const { stops, style, space, colors } = JSON.parse(process.argv[2]);
const { codes, worst } = strays(gradient(stops, style), colors, space);
console.log(JSON.stringify([codes, worst]));
