"""Peak memory for the costliest pictures that are accepted, each in a process capped at 2 GB."""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

PICTURES = {
    "long.jpg": ("RGB", (62_000, 4_000), {}),
    "phone.jpg": ("RGB", (16_320, 12_240), {}),
    "progressive.jpg": ("CMYK", (9_200, 7_000), {"progressive": True}),
    "grey.png": ("I;16", (9_200, 7_000), {"compress_level": 1}),
    "clear.png": ("RGBA", (9_200, 7_000), {"compress_level": 1}),
    "clear.webp": ("RGBA", (6_000, 5_000), {"method": 0}),
    "clear.avif": ("RGBA", (6_000, 5_000), {"speed": 10, "subsampling": "4:4:4"}),
}
# Four uploads at once. ru_maxrss would count this process's own peak too.
UPLOADS = """
import resource, sys
from concurrent.futures import ThreadPoolExecutor
from campaign import portraits
resource.setrlimit(resource.RLIMIT_AS, (2 * 2**30, 2 * 2**30))
list(ThreadPoolExecutor(4).map(lambda _: portraits.crop(open(sys.argv[1], "rb")), range(4)))
print(int(open("/proc/self/status").read().split("VmHWM:")[1].split()[0]) // 1024)
"""


def measure() -> dict:
    peaks = {}
    with TemporaryDirectory() as folder:
        for name, (mode, size, options) in PICTURES.items():
            Image.new(mode, size).save(path := Path(folder, name), **options)
            peaks[name] = int(subprocess.check_output([sys.executable, "-c", UPLOADS, path]))
    return {"peak_mb": peaks}
