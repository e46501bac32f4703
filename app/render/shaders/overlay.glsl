// A rectangle on the screen, filled or masked by text. Its colour is sRGB and is blended as such.

VARYING vec2 uv;

#ifdef VERTEX
uniform vec4 rectangle; // Top left and size, as fractions of the screen.

void main() {
    uv = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    gl_Position = vec4((rectangle.xy + uv * rectangle.zw) * vec2(2, -2) + vec2(-1, 1), 0.0, 1.0);
}

#else
uniform vec4 tint;
uniform sampler2D image;

void main() {
    pixel = tint;
#ifdef TEXTURED
    pixel.a *= texture(image, uv).a;
#endif
}
#endif
