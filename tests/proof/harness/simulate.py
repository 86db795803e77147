"""Prints a grid of colors and how ColorAide simulates each, in 8-bit codes: simulate.py KIND"""

import sys
from itertools import product

from coloraide import Color

kind = sys.argv[1]
for codes in product(range(0, 256, 17), repeat=3):
    color = Color("srgb", [code / 255 for code in codes])
    if kind == "gray":
        seen = Color("srgb-linear", [color.luminance()] * 3)
    else:
        seen = color.filter(kind, 1, method="machado")
    print("=", *codes, *(255 * channel for channel in seen.convert("srgb").clip().coords()))
