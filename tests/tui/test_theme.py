from presentation.base.spans import Span, Tone
from tests.pilot import at_table


async def test_a_qr_code_is_black_on_white_even_with_no_colour(table, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with at_table(table) as gm:
        gm.screen.message = [Span("code", Tone.CODE), Span("harm", Tone.HARM)]
        gm.screen.repaint()
        await gm.pilot.pause()
        strips = gm.screen._compositor.render_strips()
        styles = {segment.text.strip(): segment.style for strip in strips for segment in strip}
    assert (styles["code"].color.triplet.hex, styles["code"].bgcolor.triplet.hex) == (
        "#000000",
        "#ffffff",
    )
    assert styles["harm"].color.is_default and styles["harm"].bgcolor.is_default
