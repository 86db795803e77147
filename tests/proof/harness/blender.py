"""Runs an exported script twice and prints its materials' colors: blender.py FILE WORKING_SPACE"""

import os
import runpy
import sys

import bpy

path, working_space = sys.argv[1:]
if bpy.app.version >= (5, 0) and bpy.data.colorspace.working_space != working_space:
    bpy.ops.wm.set_working_color_space(working_space=working_space)

own = bpy.data.materials.new("white")
own.diffuse_color = (0.5, 0.25, 0.125, 1.0)
before = len(bpy.data.materials)
script = runpy.run_path(path)
runpy.run_path(path)

(palette,) = (each for each in bpy.data.palettes if "soleil" in each)
names = script["NAMES"]
assert len(bpy.data.materials) == before + len(names), "the second run made duplicates"
assert len(palette.colors) == len(names)
assert tuple(own.diffuse_color) == (0.5, 0.25, 0.125, 1.0), "the user's material changed"

for name, swatch in zip(names, palette.colors):
    key = f"{script['TITLE']}/{name}"
    (material,) = (each for each in bpy.data.materials if each.get("soleil") == key)
    assert material.name.startswith(name[:20])
    inputs = material.node_tree.nodes["Principled BSDF"].inputs
    color = (*inputs["Base Color"].default_value[:3], inputs["Alpha"].default_value)
    assert tuple(material.diffuse_color) == color

    kept = swatch.color.copy()
    if bpy.app.version < (5, 0):
        kept = kept.from_srgb_to_scene_linear()
    assert all(abs(got - min(wanted, 1.0)) < 5e-4 for got, wanted in zip(kept, color)), (name, kept)
    print("=", *color, flush=True)

# The module can hang or crash while it tears itself down.
os._exit(0)
