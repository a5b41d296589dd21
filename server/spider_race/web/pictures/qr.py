"""Drawing a QR code can take a tenth of a second, so it is a job for the worker."""

from collections.abc import Callable
from typing import NamedTuple


class DrawQrCode(NamedTuple):
    text: str

    def run(self, beat: Callable[[], None]) -> str:
        import segno  # only the worker needs it

        return segno.make_qr(self.text, error="m").svg_data_uri(light="#fff", omitsize=True)
