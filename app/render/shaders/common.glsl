// Goes before every shader. Positions are offsets from the eye, and colours are linear.

#ifdef VERTEX
#define VARYING out
#else
#define VARYING in
out vec4 pixel;
#endif

// Matches pass_uniforms in shaders.h.
layout(std140) uniform Pass {
    mat4 to_clip;
    mat4 to_shadow;
    vec4 forward;       // w: 1 for a right-handed view, -1 for a left-handed one
    vec4 sun;           // w: the width of a shadow texel, in metres
    vec4 pivot;         // w: how far from it shadows reach
    vec4 grid_origin;
    vec4 background;
    float haze_per_metre, fog_per_metre, sky;
    float shelter;      // 0 in the open, 1 indoors
};

const vec3 HORIZON = vec3(0.66, 0.76, 0.86);

#ifdef VERTEX
// Three vertices of this make a triangle that covers the viewport.
vec2 covering_corner() {
    return vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
}
#endif

// Blends a surface into what is behind it, by its distance.
vec3 through_air(vec3 color, vec3 position) {
    float depth = max(dot(position, forward.xyz), 0.0);
    float clear = (1.0 - min(depth * fog_per_metre, 1.0)) / (1.0 + depth * haze_per_metre);
    return mix(mix(background.rgb, HORIZON, sky), color, clear);
}
