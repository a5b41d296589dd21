"""Games with many actions."""


def dawdling(count):
    """That many actions, which leave the board as it was."""
    return ["deal", "undo"] * (count // 2)
