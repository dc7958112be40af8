"""All that crosses between Python and the page. web/engine/protocol.d.ts is generated from it.

Cards are texts such as "S3", and seats and places count from 0. Only type checkers and the
generator load the modules, so that they cost nothing at start-up.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .activities import *
    from .coach import *
    from .envelope import *
    from .frames import *
    from .gathering import *
    from .journey import *
    from .menu import *
    from .puzzles import *
    from .records import *
    from .rules import *
    from .sharing import *
    from .study import *
    from .table import *
    from .turn import *
