"""Runs an exported gradient twice and prints 256 of its ramp's colors: blender_ramp.py FILE"""

import os
import runpy
import sys

import bpy

runpy.run_path(sys.argv[1])
runpy.run_path(sys.argv[1])
(group,) = bpy.data.node_groups
(node,) = (each for each in group.nodes if each.type == "VALTORGB")
assert all(socket.is_linked for socket in (*node.inputs, *node.outputs))
for step in range(256):
    print("=", *node.color_ramp.evaluate((step + 0.5) / 256)[:3], flush=True)

# The module can hang or crash while it tears itself down.
os._exit(0)
