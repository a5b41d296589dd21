"""What the model expects of each route. Importing a module adds its readers."""

from tests.one_truth.readers import club, console, daily, players, races, tournaments  # noqa: F401
