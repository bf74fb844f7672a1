"""Ready-made rules: the regions of Final Fantasy VIII, and a surprise."""

from random import Random

from regles.triple_triad.options import Edition, Options, Rule

REGIONS = {
    region: Options.of(rules, Edition.FF8)
    for region, rules in {
        "balamb": (Rule.OPEN,),
        "galbadia": (Rule.SAME,),
        "dollet": (Rule.RANDOM, Rule.ELEMENTAL),
        "fishermans_horizon": (Rule.ELEMENTAL, Rule.SUDDEN_DEATH),
        "trabia": (Rule.RANDOM, Rule.PLUS),
        "centra": (Rule.SAME, Rule.PLUS, Rule.RANDOM),
        "esthar": (Rule.ELEMENTAL, Rule.SAME, Rule.SAME_WALL),
        "lunar_gate": (Rule.OPEN, Rule.SAME, Rule.SAME_WALL, Rule.PLUS, Rule.RANDOM, Rule.ELEMENTAL, Rule.SUDDEN_DEATH),
    }.items()
}


def region_of(options: Options) -> str | None:
    return next((region for region, rules in REGIONS.items() if rules == options), None)


def surprise(current: Options, rng: Random) -> Options:
    """Two to four rules that go together in the current format, and never the current ones again."""
    while True:
        options, wanted = Options(current.edition), rng.randint(2, 3)
        for rule in rng.sample(list(Rule), len(Rule)):
            if len(options.rules) < wanted and rule not in options and not options.obstacle(rule):
                options = options.toggled(rule)  # Same Wall brings Same with it
        if options != current:
            return options
