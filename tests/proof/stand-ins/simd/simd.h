// Stands in for Apple's simd library.
#pragma once

namespace simd {

template <int count> struct Floats {
    float values[count];
    constexpr float& operator[](int at) { return values[at]; }
    constexpr float operator[](int at) const { return values[at]; }
};

using float2 = Floats<2>;
using float3 = Floats<3>;
using float4 = Floats<4>;

}
