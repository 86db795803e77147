// Stands in for Unreal's core types.
#pragma once

using int32 = int;

struct FLinearColor {
    float R, G, B, A;
    constexpr FLinearColor(float R, float G, float B, float A = 1.0f) : R(R), G(G), B(B), A(A) {}
};
