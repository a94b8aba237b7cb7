"""Runs a command beside a desktop portal that prefers dark, on the caller's private D-Bus.

SIGUSR1 turns it light. It runs under the system's Python, which has GLib.
"""

import signal
import subprocess
import sys

PATH = "/org/freedesktop/portal/desktop"
SETTINGS = """<node><interface name="org.freedesktop.portal.Settings">
<method name="ReadAll"><arg type="as" direction="in"/>
<arg type="a{sa{sv}}" direction="out"/></method>
<method name="Read"><arg type="s" direction="in"/><arg type="s" direction="in"/>
<arg type="v" direction="out"/></method>
<signal name="SettingChanged"><arg type="s"/><arg type="s"/><arg type="v"/></signal>
</interface></node>"""


def serve(command):
    from gi.repository import Gio, GLib

    dark, loop = GLib.Variant("u", 1), GLib.MainLoop()

    def answer(_bus, _sender, _path, _interface, method, arguments, call):
        if method == "ReadAll":
            settings = {"org.freedesktop.appearance": {"color-scheme": dark}}
            call.return_value(GLib.Variant("(a{sa{sv}})", (settings,)))
        elif arguments[1] == "color-scheme":
            call.return_value(GLib.Variant("(v)", (GLib.Variant("v", dark),)))
        else:
            call.return_dbus_error("org.freedesktop.portal.Error.NotFound", "no such setting")

    def turn_light():
        change = ("org.freedesktop.appearance", "color-scheme", GLib.Variant("u", 2))
        bus.emit_signal(None, PATH, interface.name, "SettingChanged", GLib.Variant("(ssv)", change))

    def start(*_):
        GLib.child_watch_add(0, subprocess.Popen(command).pid, lambda *_: loop.quit())

    bus = Gio.bus_get_sync(Gio.BusType.SESSION)
    interface = Gio.DBusNodeInfo.new_for_xml(SETTINGS).interfaces[0]
    GLib.unix_signal_add(0, signal.SIGUSR1, turn_light)
    bus.register_object(PATH, interface, answer)
    Gio.bus_own_name_on_connection(bus, "org.freedesktop.portal.Desktop", 0, start, None)
    loop.run()


if __name__ == "__main__":
    serve(sys.argv[1:])
