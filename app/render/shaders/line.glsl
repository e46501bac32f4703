// Coloured lines in the world.

VARYING vec4 color;

#ifdef VERTEX
layout(location = 0) in vec3 vertex_position;
layout(location = 1) in vec4 vertex_color;

void main() {
    color = vertex_color;
    gl_Position = to_clip * vec4(vertex_position, 1.0);
}

#else
void main() {
    pixel = color;
}
#endif
