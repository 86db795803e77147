//! Names that several languages keep for themselves.

/// Whether a list holds `identifier`. An entry that ends in `#` stands for that stem followed by
/// nothing or by a digit and anything, as in `float`, `float4` and `float4x4`; one that ends in `*`
/// stands for every name that starts so, unless it already ends in "color".
pub fn is_reserved(identifier: &str, lists: &[&str]) -> bool {
    let is_escaped = || identifier.to_ascii_lowercase().ends_with("color");
    lists.iter().flat_map(|list| list.split(' ')).any(|entry| {
        match entry.split_at(entry.len() - 1) {
            (stem, "#") => identifier
                .strip_prefix(stem)
                .is_some_and(|rest| rest.bytes().next().is_none_or(|next| next.is_ascii_digit())),
            (stem, "*") => identifier.starts_with(stem) && !is_escaped(),
            _ => entry == identifier,
        }
    })
}

/// Keywords of C++, which the shading languages reserve nearly all of, and its usual macros.
pub const C: &str = "alignas alignof and and_eq asm assert auto bitand bitor bool# break case catch \
    char# class co_await co_return co_yield compl concept const const_cast consteval constexpr \
    constinit continue decltype default delete do double# dynamic_cast else enum errno explicit \
    export extern false float# for friend goto if inline int# linux long# main mutable namespace new \
    noexcept not not_eq nullptr operator or or_eq private protected public register \
    reinterpret_cast requires restrict return short# signed size_t sizeof static static_assert \
    static_cast std stderr stdin stdout struct switch template this thread_local throw true try \
    typedef typeid typename typeof union unix unsigned using virtual void volatile wchar_t while \
    xor xor_eq BIG_ENDIAN BYTE_ORDER DEBUG DOMAIN EOF ERROR FALSE FLT_* HUGE HUGE_VAL INFINITY INT_* \
    LITTLE_ENDIAN M_* MAX MAXFLOAT MIN NAN NDEBUG NULL OVERFLOW PI RAND_MAX TRUE UNDERFLOW";

/// Qualifiers, types and built-in functions of GLSL, HLSL, MSL and WGSL. Shadowing a function is
/// an error in GLSL ES, and elsewhere breaks the user's own calls to it.
pub const SHADER: &str = "abs acos acosh active all any array asin asinh atan# atanh atomic* \
    attribute barrier buffer bvec# cast ceil centroid clamp coherent common cos cosh cross dFd* \
    degrees determinant discard distance dmat# dot dvec# encodeSrgb palette paletteDithered palette_dithered equal exp# external faceforward \
    filter fixed# flat floor fma fmod fract frexp fvec# fwidth greaterThan* half# highp hvec# iimage* \
    image* in inout input interface invariant inverse inversesqrt isampler* isinf isnan ivec# layout \
    ldexp length lessThan* log# lowp mat# matrix matrixCompMult max mediump min mix mod modf noinline \
    noise# noperspective normalize notEqual out outerProduct output pack* partition patch pow \
    precise precision radians readonly reflect refract resource round roundEven rsqrt sample \
    sampler* saturate select shadow1D* shadow2D* shared sign sin sinh smooth smoothstep sqrt step \
    subroutine superp tan tanh texel* texture* transpose trunc uimage* uint# ulong# uniform unpack* \
    usampler* ushort# uvec# varying vec# vector writeonly floatBitsTo* intBitsToFloat uintBitsToFloat";
