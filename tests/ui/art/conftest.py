import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter


@pytest.fixture
def render(qapp):
    """Paints on a clear image, and checks that the painter is handed back as it was lent."""

    def render(paint, *args, width=200, height=None, ratio=1, **options):
        height = height or round(width * 1.4)
        image = QImage(width * ratio, height * ratio, QImage.Format.Format_ARGB32_Premultiplied)
        image.setDevicePixelRatio(ratio)
        image.fill(Qt.GlobalColor.transparent)
        with QPainter(image) as p:
            p.setRenderHint(QPainter.RenderHint.Antialiasing)
            before = p.transform(), p.pen(), p.brush().style(), p.hasClipping(), p.renderHints()
            paint(p, QRectF(0, 0, width, height), *args, **options)
            after = p.transform(), p.pen(), p.brush().style(), p.hasClipping(), p.renderHints()
        assert after == before
        image.setDevicePixelRatio(1)
        return image

    return render


@pytest.fixture
def contrast():
    """The WCAG contrast ratio of two colours."""

    def luminance(colour):
        linear = [
            c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4
            for c in colour.getRgbF()[:3]
        ]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    def contrast(one, other):
        low, high = sorted((luminance(one), luminance(other)))
        return (high + 0.05) / (low + 0.05)

    return contrast
