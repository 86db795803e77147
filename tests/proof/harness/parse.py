"""Fails if a file is not valid in its language: parse.py LANGUAGE FILE"""

import sys
from pathlib import Path


def hlsl(source):
    import slangpy

    device = slangpy.Device(type=slangpy.DeviceType.cpu)
    device.load_module_from_source("export", source)


def godot(source):
    from gdtoolkit.parser import parser

    parser.parse(source)


def swiftui(source):
    import tree_sitter
    import tree_sitter_swift

    parser = tree_sitter.Parser(tree_sitter.Language(tree_sitter_swift.language()))
    if parser.parse(source.encode()).root_node.has_error:
        sys.exit("not Swift")


language, path = sys.argv[1:]
{"hlsl": hlsl, "godot": godot, "swiftui": swiftui}[language](Path(path).read_text())
