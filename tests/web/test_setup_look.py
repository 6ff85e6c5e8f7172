"""The logo and backdrop, and a party that starts as a copy."""

import io
import random

import pytest
from PIL import Image
from playwright.sync_api import expect

from dicebowl.errors import Refusal
from dicebowl.files.pictures import Fit, resized
from tests.serving import Party
from tests.web.test_setup import as_host, control, submit, unfold


def saved(picture, format, **options):
    picture.save(file := io.BytesIO(), format, **options)
    return file.getvalue()


def opened(content):
    return Image.open(io.BytesIO(content))


def test_a_photograph_is_turned_upright_and_loses_its_metadata():
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x010F: "Camera maker"})
    [small] = resized(saved(Image.new("CMYK", (400, 200)), "JPEG", exif=exif), Fit(100, 9999))
    assert opened(small).size == (50, 100) and b"Camera" not in small


@pytest.mark.parametrize(
    ("mode", "colour", "pixel"),
    [("RGBA", (0, 0, 0, 0), 0), ("LA", (0, 0), 0), ("I;16", 0x8000, 128), ("1", 1, 255)],
)
def test_transparency_and_depth_are_kept(mode, colour, pixel):
    [small] = resized(saved(Image.new(mode, (9, 9), colour), "PNG"), Fit(100, 9999))
    assert opened(small).getpixel((4, 4))[-1] == pytest.approx(pixel, abs=2)


def test_other_files_and_vast_pictures_are_refused():
    png = saved(Image.linear_gradient("L"), "PNG")
    for content in (b"", b"<svg/>", saved(Image.new("P", (9, 9)), "GIF"), png[: len(png) // 2]):
        with pytest.raises(Refusal, match="PNG, JPEG or WebP"):
            resized(content, Fit(100, 9999))
    with pytest.raises(Refusal, match="50 million pixels"):
        resized(saved(Image.new("1", (8000, 8000)), "PNG"), Fit(100, 9999))


def test_only_the_host_changes_a_picture_and_phones_get_it_small(server):
    party = server.party()
    noise = Image.frombytes("RGB", (900, 600), random.Random(1).randbytes(900 * 600 * 3))
    route = f"{party.path}/look/backdrop"
    assert server.anyone.put(route, content=b"x").status_code == 401
    assert server.host.put(route, content=b"x").status_code == 400
    paths = server.host.put(route, content=saved(noise, "PNG")).json()
    small = server.anyone.get(paths["small"])
    assert len(small.content) <= 20_000 and opened(small.content).format == "WEBP"
    assert small.headers["cache-control"].endswith("immutable")
    server.host.delete(route).raise_for_status()
    assert server.anyone.get(paths["large"]).status_code == 404


def test_a_hall_with_a_budget_and_a_logo_is_used_again(server, device):
    page = as_host(server, device, "/new")
    page.get_by_label("A hall of tables").check()
    unfold(page, "prizes", "planner", "pictures")
    typed = {"tables": "3", "budget": "1,200.50", "spare_sets": "1", "name.yixiu": "Soap"}
    for name, text in typed.items():
        control(page, name).fill(text)
    control(page, "look").check()
    page.locator("aside button").click()
    logo = {"name": "a.png", "mimeType": "", "buffer": saved(Image.new("RGB", (30, 10)), "PNG")}
    page.locator('[data-path$="logo"]').set_input_files(logo)
    expect(page.get_by_alt_text("Logo")).to_have_js_property("naturalWidth", 30)
    first = Party(server, page.url.split("/")[-2]).get()

    page.goto(f"{server.public_url}/host")
    page.get_by_role("link", name="Use again").click()
    second, rules = submit(server, page)
    assert second["code"] != first["code"] and second["settings"] == first["settings"]
    accounts = Party(server, second["code"]).get("/accounts")
    assert (accounts["budget"], accounts["spare_sets"]) == (1200.5, 1)
    assert (len(second["tables"]), rules.items["yixiu"][0].name) == (3, "Soap")
