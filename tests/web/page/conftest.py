import pytest

from tools.browser import chromium, find_chromium, phone


@pytest.fixture(scope="module")
def browser():
    if not find_chromium():
        pytest.skip("no browser: install Chromium, or set AUBAINE_CHROMIUM")
    with chromium() as browser:
        yield browser


@pytest.fixture
def open_phone(browser):
    """No page may throw, or break its own security policy."""
    faults = []

    def note(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def opening(link, **options):
        page = phone(browser, link.url, **options)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", note)
        return page

    yield opening
    for context in browser.contexts:
        context.close()
    assert faults == []
