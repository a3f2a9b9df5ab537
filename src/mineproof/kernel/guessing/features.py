"""What the planner's score is made of. A guess is worth `safety * (1 + sum + network)`.

At a glance, the sum weighs `OWN`, and a network that reads `SETTING` too corrects it. After looking
ahead, the sum adds `AFTER` and `DEEPER`, and another network reads all but `DEEPER`.
`scripts/fit_planner.py` finds the weights, which stand in `fitted.py`. The code that measures a
group of features writes them in the order that they have here.
"""

# Of the cell itself, seen at a glance (`shortlist.py`).
OWN = (
    "risk",  # some of which would have been run later anyway
    "doomed",  # the layouts that it risks and that a coin toss would have lost
    "promise",  # that it frees its neighbours
    "dead",  # it can show only one number
    "interior",  # it touches no number
    "remote",  # nor does any neighbour
    "border",  # how many neighbours it lacks
    "doubtful neighbours",
    "fresh neighbours",  # those that touch no number
    "mined neighbours",
    "tight",  # a number beside it has room for only one more safe cell
    "spared",  # how much less is lost to coin tosses anywhere, if it is safe
)

# Of the cell's neighbours, the board, tosses and regions, for the networks alone (`setting.py`).
SETTING = (
    "extra risk",  # over the safest cell's
    "numbers",  # that it touches
    "risk around",
    "doubt around",
    "doomed around",
    "room around",  # how many unknown neighbours its own have
    "riskiest neighbour",
    "safest neighbour",
    "tightest number",
    "least risk",
    "density",
    "few unknown",
    "few settled",
    "few mines",
    "small interior",
    "small frontier",
    "no diagonals",
    "swapped",  # these four as in `fifty_fifty.py`
    "squared",
    "faint",
    "lost",
    "region's risk",  # the least there, which is as good as run already
    "extra in region",
    "small region",
    "region's density",
    "region's share",  # of the unknown cells
    "extra in cluster",
    "closed cluster",  # it has few ways into the interior
    "settled cluster",  # little doubt is left in it
    "box mates",  # neighbours that touch the same numbers
    "paired neighbours",  # those in a box of two
    "side neighbours",  # unknown ones that are not diagonal
)

# Of the position afterwards, averaged over the numbers that could show (`position_score.py`).
AFTER = (
    "next guess",  # its cost, if no live cell is proved safe
    "likely guess",  # the chance that the safe cells lead nowhere, times the next risks
    "one safe cell",  # times the next risk
    "two safe cells",
    "walled in",  # no safe cell touches the interior
    "learnt",  # the fall in the sum of the cells' variances
    "learnt when stuck",
    "crowding",  # the rise in the interior's risk
)

# More of the same, for the network alone.
FINER = (
    "stuck",  # no live cell is proved safe
    "safe cells",
    "live cells",
    "ways inward",  # the live cells' neighbours in the interior
    "ways along",  # and their doubtful ones on the frontier
    "idle",  # the chance that they all lead nowhere
    "best promise",
    "next risk",
    "next risks",
    "hemmed doubt",  # the rise in the variances of cells with few unknown neighbours
    "even odds",  # the rise in the cells that are as likely mined as not
    "foreseen",  # the chance of the number that showed
    "lowest number",
)

# What a look at the move after that changes (`lookahead.py`).
DEEPER = (
    "after a safe move",
    "after a guess",
    "guesses followed",  # a constant that offsets the further risk that a deeper look finds
)

NAMES = OWN + SETTING + AFTER + FINER + DEEPER
FIRST_SETTING = len(OWN)
FIRST_AFTER = FIRST_SETTING + len(SETTING)
FIRST_DEEPER = FIRST_AFTER + len(AFTER + FINER)
FEATURES = len(NAMES)
