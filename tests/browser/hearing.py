"""What a screen reader would say, in order, from Guidepup's virtual one."""

from scripts.server import ROOT
from tests.browser.driving import wait_for_answer

READER = ROOT / "node_modules/@guidepup/virtual-screen-reader/lib/esm/index.browser.js"
# It follows the focus and live regions. Real readers also speak a focused slider's new value.
START = """async (address) => {
  const { virtual } = await import(address);
  await virtual.start({ container: document.body });
  await virtual.clearSpokenPhraseLog();
  window.spoken = await virtual.spokenPhraseLog();
  new MutationObserver((changes) => {
    const slider = document.activeElement;
    const before = changes.find(({ target }) => target === slider)?.oldValue;
    const now = slider.getAttribute("aria-valuetext");
    if (before !== undefined && before !== now) spoken.push(`value: ${now}`);
  }).observe(document.body, {
    subtree: true, attributeFilter: ["aria-valuetext"], attributeOldValue: true,
  });
}"""


def listen(page):
    """Gives a function that waits for the page to settle, and lists what was said meanwhile.

    A new focus is "button, Undo", a live region "polite: …" or "assertive: …", and a step of the
    focused slider "value: …".
    """
    address = page.evaluate("new URL('screen-reader.js', location.href).href")
    page.route(address, lambda route: route.fulfill(path=READER, content_type="text/javascript"))
    page.evaluate(START, address)

    def heard():
        wait_for_answer(page)
        # A live region that is emptied says nothing.
        return [each for each in page.evaluate("spoken.splice(0)") if not each.endswith(": ")]

    return heard
