TITLE = $title
NAMES = [
$labels
]


def find_or_add(collection, name, key):
    """Finds what an earlier run made by its key, so that your own data is never touched."""
    block = next((block for block in collection if block.get("soleil") == key), None)
    if block is None:
        block = collection.new(name)
        block["soleil"] = key
        block.use_fake_user = True
    return block


def main(colors=$array):
    palette = find_or_add(bpy.data.palettes, TITLE, TITLE)
    palette.colors.clear()
    for name, values in zip(NAMES, colors):
        color = Color(values[:3]).from_rec709_linear_to_scene_linear()
        alpha = values[3] if values[3:] else 1.0

        material = find_or_add(bpy.data.materials, name, f"{TITLE}/{name}")
        material.diffuse_color = (*color, alpha)
        if material.node_tree is None:
            material.use_nodes = True
        for node in material.node_tree.nodes:
            if node.type == "BSDF_PRINCIPLED":
                node.inputs["Base Color"].default_value = (*color, 1.0)
                node.inputs["Alpha"].default_value = alpha

        # A palette's colors are encoded in Blender 4.5, and linear from 5.0.
        swatch = palette.colors.new()
        is_encoded = swatch.bl_rna.properties["color"].subtype == "COLOR_GAMMA"
        swatch.color = color.from_scene_linear_to_srgb() if is_encoded else color


main()
