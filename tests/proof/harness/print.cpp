// Prints the floats of the exported array or function. These headers come first, so that their macros are in play.
#include <cerrno>
#include <cstdio>
#include <cstring>

#include SOLEIL_EXPORT

int main() {
#ifdef SOLEIL_ARRAY
    for (const auto& color : SOLEIL_ARRAY) {
        float values[sizeof color / sizeof(float)];
        std::memcpy(values, &color, sizeof color);
        std::printf("=");
        for (float value : values) std::printf(" %.7f", value);
        std::printf("\n");
    }
#endif
#ifdef SOLEIL_FUNCTION
    for (int step = 0; step < 256; ++step) {
        const auto color = SOLEIL_FUNCTION((step + 0.5f) / 256);
        std::printf("= %.8f %.8f %.8f\n", color[0], color[1], color[2]);
    }
#endif
}
