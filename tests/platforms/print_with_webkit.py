"""`print_with_webkit.py URL PDF`, run by Debian's own Python. WebKit's driver cannot print.

The URL is a private link, so the page loads twice. The printer has half-inch margins of its own,
as Safari had before 18.2, whatever the page asked for.
"""

import sys

import gi

gi.require_versions({"Gtk": "3.0", "WebKit2": "4.1"})
from gi.repository import GLib, Gtk, WebKit2  # noqa: E402

url, pdf = sys.argv[1:]
loads = []


def loaded(view, event):
    loads.append(event)
    if event == WebKit2.LoadEvent.FINISHED and loads.count(WebKit2.LoadEvent.COMMITTED) == 2:
        GLib.timeout_add(500, send_to_printer)


def send_to_printer():
    settings, paper = Gtk.PrintSettings(), Gtk.PageSetup()
    settings.set_printer("Print to File")
    settings.set(Gtk.PRINT_SETTINGS_OUTPUT_URI, f"file://{pdf}")
    paper.set_paper_size(Gtk.PaperSize.new(Gtk.PAPER_NAME_A4))
    for side in ("top", "right", "bottom", "left"):
        getattr(paper, f"set_{side}_margin")(12.7, Gtk.Unit.MM)
    job.set_print_settings(settings)
    job.set_page_setup(paper)
    job.connect("finished", Gtk.main_quit)
    job.print_()


view, window = WebKit2.WebView(), Gtk.Window(default_width=1000, default_height=800)
job = WebKit2.PrintOperation.new(view)
window.add(view)
window.show_all()
view.connect("load-changed", loaded)
view.load_uri(url)
Gtk.main()
