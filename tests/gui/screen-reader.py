#!/usr/bin/python3
"""What a screen reader gets over AT-SPI: speech, and a clean name for each control of every screen.

It speaks D-Bus itself, since libatspi 2.46 can lose sight of a GTK 4.8 program that opens a dialog.

Usage: with-display screen-reader.py PROGRAM [--print]
"""
import os
import re
import subprocess
import sys
import time

try:
    import gi
    gi.require_version('Atspi', '2.0')
    from gi.repository import Atspi, Gio, GLib
except (ImportError, ValueError):
    print('Skipped: python3-gi and gir1.2-atspi-2.0 are not installed')
    sys.exit(77)

ID = 'org.shannongame.Shannon'
PATIENCE = 60  # seconds

ROOT = '/org/a11y/atspi/accessible/root'
REGISTRY = 'org.a11y.atspi.Registry'

# Whatever takes the focus needs a name, but for these, which only hold other things.
HOLDERS = {'scroll pane', 'list', 'list box', 'table', 'filler', 'panel'}

# These need one in any case.
CONTROLS = {'push button', 'button', 'toggle button', 'check box', 'radio button', 'switch',
            'combo box', 'spin button', 'slider', 'entry', 'page tab', 'link', 'menu item',
            'check menu item', 'radio menu item', 'list item', 'dialog', 'frame'}

# A class's name, a mnemonic, markup, or the same words twice. A key is called Page_Up.
UNCLEAN = re.compile(r'\b(Gtk|Adw|Ssg)[A-Z]|(?<!Page)_|</\w+>|^(.+) \2$')

FILES = {
    'game.ssg': 'edge s a\nedge s b\nedge a b\nedge a t\nedge b t\n'
                'move short 1\nmove cut 4\nmove short 2\nmove cut 5\n',
    'roads.csv': 'from,to\nx,y\ny,z\n',
    'odd.ssg': 'ssg 1\nnonsense\n',
}

# Each step, and a part of a name that shows once it is done. A step is an action of the window with
# its argument, keys for xdotool, or a file to open. A dialog is closed again.
STEPS = [
    ('', 'Cut wins'),
    ('key F10', 'New Game…'),
    ('key Escape Menu', 'Red, Solid'),
    ('key Escape', 'Cut wins'),
    ('review', 'Review graph'),
    ('go-back', 'Review graph'),
    ('show-bottleneck', 'The bottleneck'),
    ('key alt+a', 'Verdict and Moves'),
    ('new-game', 'Rules: Classic'),
    ('preferences', 'Engines'),
    ('show-help-overlay', 'Hint: Ctrl+H'),
    ('rules', 'The Goal'),
    ('export-picture', 'Black and White'),
    ('problem-sheet', 'Problem Sheet'),
    ('copy', 'Game copied'),
    ('edit', 'Editor'),
    ('key Page_Down', 'Delete'),
    ('key Page_Down Page_Down Page_Down Page_Down', 'Weight'),
    ('stop-editing', 'Main Menu'),
    ('learn', 'Lessons'),
    ('lesson uint32 1', 'Save This Game'),
    ('stop-learning', 'Main Menu'),
    ('save', 'Game saved'),
    ('lesson uint32 1', 'want a blue route'),
    ('puzzle uint32 1', 'Exactly one move'),
    ('file odd.ssg', 'Could Not Open'),
    ('file roads.csv', 'first terminal'),
]


def wait(find, what):
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        try:
            if found := find():
                return found
        except GLib.Error:
            pass  # It has not come yet, or has gone during the walk.
        time.sleep(0.05)
    sys.exit(f'Gave up waiting for {what}')


class Node:
    """An object on the accessibility bus."""
    bus = None

    def __init__(self, owner, path):
        self.address = owner, path

    def call(self, method, signature='', *arguments):
        interface, _, name = method.rpartition('.')
        reply = self.bus.call_sync(
            *self.address, interface if '.' in interface else 'org.a11y.atspi.' + interface, name,
            GLib.Variant(f'({signature})', arguments), None, 0, -1, None).unpack()
        return reply[0] if reply else None

    def get_children(self):
        return [Node(*address) for address in self.call('Accessible.GetChildren')]

    def is_clean(self, role, name):
        if name.strip():
            return not UNCLEAN.search(name)
        return role not in CONTROLS and (
            role in HOLDERS
            or not self.call('Accessible.GetState')[0] >> Atspi.StateType.FOCUSABLE & 1)

    def has_shown(self):
        return self.call('Component.GetExtents', 'u', Atspi.CoordType.WINDOW)[2] > 0

    def walk(self, path=()):
        """Yields the way to each node, and whether it is clean."""
        role = Atspi.role_get_name(self.call('Accessible.GetRole'))
        name = self.call('org.freedesktop.DBus.Properties.Get', 'ss', 'org.a11y.atspi.Accessible',
                         'Name')
        path += (f'{role} “{name}”',)
        yield path, self.is_clean(role, name) or not self.has_shown()
        for child in self.get_children():
            yield from child.walk(path)


def look(root, sign):
    """The nodes of the window in front, once it shows the sign."""
    nodes = [node for front in root.get_children()[-1:] for node in front.walk()]
    return any(sign in path[-1] for path, _ in nodes) and nodes


def activate(bus, *arguments):
    bus.call_sync(ID, '/' + ID.replace('.', '/') + '/window/1', 'org.gtk.Actions', 'Activate',
                  GLib.Variant('(sava{sv})', (*arguments, {})), None, 0, -1, None)


def take_step(bus, step):
    verb, _, rest = step.partition(' ')
    if verb == 'key':
        subprocess.run(['xdotool', 'search', '--sync', '--onlyvisible', '--class', 'shannon',
                        'windowfocus', '--sync', 'key', '--window', '0', '--delay', '200',
                        *rest.split()], check=True, timeout=PATIENCE)
    elif verb == 'file':
        activate(bus, 'open-recent',
                 [GLib.Variant('s', Gio.File.new_for_path(rest).get_uri())])
    elif verb:
        activate(bus, verb, [GLib.Variant.parse(None, rest)] if rest else [])


def close_dialog(root):
    for dialog in root.get_children()[1:]:
        names = [dialog.call('Action.GetName', 'i', i)
                 for i in range(len(dialog.call('Action.GetActions')))]
        dialog.call('Action.DoAction', 'i', names.index('window.close'))
    wait(lambda: len(root.get_children()) == 1, 'the dialog to close')


def check_speech(bus, events):
    """An Orca without announcements speaks only a change, and only of what it has seen focused."""
    def count(words):
        while GLib.MainContext.default().iteration(False):
            pass
        focus, last, n = None, None, 0
        for source, signal, (kind, is_on, _, text, _) in events:
            if kind == 'focused':
                focus = source if is_on else None
            elif signal == 'Announcement' or (
                    kind == 'accessible-description' and source == focus and text != last):
                n += text.count(words)
                last = text
        return n

    wait(lambda: count('terminals: s, t.'), 'the board at the start')
    for n in 1, 2:
        take_step(bus, 'read-position')
        wait(lambda: count('Vertex a, joined to s.') == n, f'reading {n}')


def check_names(bus, prints):
    root = wait(Node(REGISTRY, ROOT).get_children, 'the program')[0]
    seen, faults = set(), 0
    for step, sign in STEPS:
        take_step(bus, step)
        for path, clean in wait(lambda: look(root, sign), f'“{sign}” after “{step}”'):
            if path not in seen and (prints or not clean):
                way = [part for part in path[:-1] if '“”' not in part][-2:]
                print('Clean:' if clean else 'Unclean:', path[-1], 'after', step, 'in', *way)
                faults += not clean
            seen.add(path)
        close_dialog(root)
    return faults


def main():
    program = os.path.abspath(sys.argv[1])
    os.chdir(os.environ['HOME'])
    for name, text in FILES.items():
        with open(name, 'w') as file:
            file.write(text)

    bus = Gio.bus_get_sync(Gio.BusType.SESSION)
    try:
        address = bus.call_sync('org.a11y.Bus', '/org/a11y/bus', 'org.a11y.Bus', 'GetAddress',
                                None, None, 0, -1, None)[0]
    except GLib.Error:
        print('Skipped: at-spi2-core is not installed')
        return 77

    del os.environ['GTK_A11Y']
    Node.bus = Gio.DBusConnection.new_for_address_sync(
        address, Gio.DBusConnectionFlags.AUTHENTICATION_CLIENT
        | Gio.DBusConnectionFlags.MESSAGE_BUS_CONNECTION)
    events = []
    Node.bus.signal_subscribe(
        None, 'org.a11y.atspi.Event.Object', None, None, None, 0,
        lambda *signal: events.append((signal[2], signal[4], signal[5].unpack())))
    Node(REGISTRY, '/org/a11y/atspi/registry').call('Registry.RegisterEvent', 's', 'object:')

    process = subprocess.Popen([program, 'game.ssg'])
    try:
        take_step(bus, 'key shift')
        check_speech(bus, events)
        return 1 if check_names(bus, '--print' in sys.argv) else 0
    finally:
        process.kill()


sys.exit(main())
