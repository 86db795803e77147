// The sRGB curve, from IEC 61966-2-1.

export const decode = (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
export const encode = (value) => (value <= 0.0031308 ? 12.92 * value : 1.055 * value ** (1 / 2.4) - 0.055);

/** The codes of a color after `change`, which takes and gives linear channels. */
export function changed(codes, change) {
  return change(codes.map((code) => decode(code / 255))).map((value) => Math.round(255 * encode(Math.min(1, Math.max(0, value)))));
}
