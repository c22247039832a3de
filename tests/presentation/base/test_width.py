from wcwidth import wcwidth

from presentation.base.width import cell_len


def test_the_shortcut_agrees_with_the_tables():
    letters = [chr(code) for code in (*range(0xAE, 0x400), *range(0x2010, 0x2800))]
    assert [c for c in letters if wcwidth(c) >= 0 and cell_len(c) != wcwidth(c)] == []
