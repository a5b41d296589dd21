CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}


async def copied_by(visitor, action):
    """Presses that control, and gives the text that it copies."""
    await visitor.press(action)
    await visitor.sees("Copied")
    return await visitor.page.evaluate("navigator.clipboard.readText()")
