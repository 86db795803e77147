# $header
# Run this in the Text Editor, then add the node group from Add > Group in a shader.
# CIEDE2000 from the gradient: $worst at worst.

import bpy
from mathutils import Color

TITLE = $title
INTERPOLATION = $interpolation
LOOPING = $looping
STOPS = [
$stops
]


def find_or_add_group():
    """Finds what an earlier run made, so that the materials that use it follow."""
    for group in bpy.data.node_groups:
        if group.get("soleil") == TITLE:
            return group
    group = bpy.data.node_groups.new(TITLE, "ShaderNodeTree")
    group["soleil"] = TITLE
    group.use_fake_user = True
    group.interface.new_socket("Factor", in_out="INPUT", socket_type="NodeSocketFloat")
    group.interface.new_socket("Color", in_out="OUTPUT", socket_type="NodeSocketColor")
    group.interface.new_socket("Alpha", in_out="OUTPUT", socket_type="NodeSocketFloat")
    return group


def main():
    group = find_or_add_group()
    group.nodes.clear()

    def add(kind, x):
        node = group.nodes.new(kind)
        node.location.x = x
        return node

    factor = add("NodeGroupInput", -400).outputs[0]
    if LOOPING:
        wrap = add("ShaderNodeMath", -200)
        wrap.operation = "FRACT"
        group.links.new(factor, wrap.inputs[0])
        factor = wrap.outputs[0]
    node, output = add("ShaderNodeValToRGB", 0), add("NodeGroupOutput", 300)
    group.links.new(factor, node.inputs[0])
    group.links.new(node.outputs[0], output.inputs[0])
    group.links.new(node.outputs[1], output.inputs[1])

    node.color_ramp.interpolation = INTERPOLATION
    elements = node.color_ramp.elements
    elements.remove(elements[1])
    for index, (position, values) in enumerate(STOPS):
        element = elements.new(position) if index else elements[0]
        element.color = (*Color(values[:3]).from_rec709_linear_to_scene_linear(), values[3])


main()
