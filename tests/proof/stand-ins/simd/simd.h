// Stands in for Apple's simd library.
#pragma once

namespace simd {
struct float3 { float x, y, z; };
struct float4 { float x, y, z, w; };
}
