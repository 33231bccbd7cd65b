"""A window from which a file can be dragged, as from a file manager. It ends with the drag."""

import os
import sys

import gi

gi.require_version("Gtk", "4.0")
from gi.repository import Gdk, Gio, GLib, Gtk  # noqa: E402

uri = Gio.File.new_for_path(sys.argv[1]).get_uri()
content = Gdk.ContentProvider.new_for_bytes("text/uri-list", GLib.Bytes(f"{uri}\r\n".encode()))
window = Gtk.Window(title="Files", decorated=False, child=Gtk.Label(label="file"))
window.set_default_size(120, 120)
source = Gtk.DragSource(content=content, actions=getattr(Gdk.DragAction, sys.argv[2]))


def end(_source, _drag, was_moved):
    if was_moved:
        os.remove(sys.argv[1])
    os._exit(0)


source.connect("drag-end", end)
window.add_controller(source)
window.present()
GLib.MainLoop().run()
