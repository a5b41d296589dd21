"""What a feature tells `app.py` about itself."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from spider_race.race.kind import Kind
from spider_race.web.routes import Routes


@dataclass(frozen=True)
class Feature:
    # Built in this order for each generation. A constructor asks for other parts by their types.
    services: Sequence[type] = ()
    routes: Routes = field(default_factory=Routes)
    kinds: Sequence[type[Kind]] = ()
