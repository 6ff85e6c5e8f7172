import subprocess
import sys
import zipfile
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_a_built_wheel_is_whole_and_judges_in_every_language(dicebowl, tmp_path):
    pip = [sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", "--no-build-isolation"]
    subprocess.run([*pip, "--wheel-dir", tmp_path, ROOT], check=True)
    [path], site = tmp_path.glob("dicebowl-*.whl"), tmp_path / "site"
    with zipfile.ZipFile(path) as wheel:
        wheel.extractall(site)

    source = ROOT / "src"
    files = [each for each in (source / "dicebowl").rglob("*.*") if "__pycache__" not in each.parts]
    assert [each for each in files if not (site / each.relative_to(source)).exists()] == []
    assert (site / "dicebowl/guide/zh-CN/hall.md").exists()
    [scripts] = site.glob("*.dist-info/entry_points.txt")
    assert "dicebowl = dicebowl.cli:main" in scripts.read_text()

    for language, hand in [
        ("en", "Golden Flowers"),
        ("zh-CN", "状元插金花：可得"),
        ("zh-TW", "狀元插金花"),
    ]:
        done = dicebowl(
            "judge", 444411, "--lang", language, PYTHONPATH=str(site), PYTHONVERBOSE="1"
        )
        assert hand in done.stdout
        assert str(site) in done.stderr and str(source / "dicebowl") not in done.stderr
