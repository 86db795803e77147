// Stands in for Unity's Color. Its curve is sRGB's from 0 to 1, straight below, and 2.2 above.
using System;

namespace UnityEngine
{
    public struct Color
    {
        public float r, g, b, a;

        public Color(float r, float g, float b, float a = 1f)
        {
            this.r = r;
            this.g = g;
            this.b = b;
            this.a = a;
        }

        public Color linear => Map(x => x > 1 ? Math.Pow(x, 2.2) : x > 0.04045 ? Math.Pow((x + 0.055) / 1.055, 2.4) : x / 12.92);
        public Color gamma => Map(x => x > 1 ? Math.Pow(x, 1 / 2.2) : x > 0.0031308 ? 1.055 * Math.Pow(x, 1 / 2.4) - 0.055 : x * 12.92);

        Color Map(Func<double, double> curve) => new Color((float)curve(r), (float)curve(g), (float)curve(b), a);
    }
}
