// Prints the floats of the exported array. These headers come first, so that their macros are in play.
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
}
