"""A window from which a file can be dragged, as from a file manager. It ends with the drag.

Its title tells how far it has come.
"""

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


def follow(_source, drag):
    def tell(*_):
        window.set_title("Accepted" if drag.get_selected_action() else "Dragging")

    drag.connect("notify::selected-action", tell)


def tell_ready(*_):
    if window.get_child().get_width() > 0:
        window.set_title("Ready")
    return window.get_title() != "Ready"


window.add_tick_callback(tell_ready)
source.connect("drag-begin", follow)
source.connect("drag-end", end)
window.add_controller(source)
window.present()
GLib.MainLoop().run()
