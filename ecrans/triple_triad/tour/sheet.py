"""What there is to know of an opponent before playing them."""

from ecrans.drawing.canvas import Canvas
from ecrans.drawing.lettering import put_large
from ecrans.drawing.text import Text, wrap_all
from ecrans.i18n import _, _n
from ecrans.triple_triad import portraits
from ecrans.triple_triad.collection.spread import face_named, largest_card, paint_spread
from ecrans.triple_triad.names import card_details, card_name, rule_name
from ecrans.triple_triad.rule_chooser import SUMMARIES
from ecrans.triple_triad.tour_words import saying, title_of
from ecrans.triple_triad.words import WORDS
from ecrans.wording.story import LEVELS
from jeux.profiles.model import Profile
from jeux.triple_triad.cards.catalogue import cards_named
from jeux.triple_triad.tour.progress import is_open, new_rules, once_owned, rivalry
from jeux.triple_triad.tour.rivals import Rival

_TEXT_ROWS = 14
_WIDEST = 118
_NAME_ROWS, _NAME_FROM = 6, 34


def to_win(profile: Profile, rival: Rival) -> list[str]:
    """The cards that it has taken from the profile, then those of its pool that the profile lacks."""
    missing = (card for card in rival.pool if card not in profile.cards)
    return list(dict.fromkeys((*rivalry(profile, rival).holds, *missing)))


def _rules(profile: Profile, rival: Rival, *, brief: bool) -> list[Text]:
    rules, unmet = rival.options.rules, new_rules(profile, rival)
    names = {rule: _("{rule} (new)", rule=rule_name(rule)) if rule in unmet else rule_name(rule) for rule in rules}
    if brief or not rules:
        return [((" · ".join(names.values()) or _("Basic rule"), "accent"),)]
    return [((f"{names[rule]}  ", "accent"), (_(SUMMARIES[rule]), "dim")) for rule in rules]


def _terms(profile: Profile, rival: Rival) -> list[Text]:
    tally, holds = rivalry(profile, rival).tally, cards_named(rivalry(profile, rival).holds)
    facts = [_("Level: {level}", level=_(LEVELS[rival.level]))]
    facts += [_("won {won}, drawn {drawn}, lost {lost}", **tally._asdict())] if any(tally) else []
    lines: list[Text] = [" · ".join(facts)]
    if holds:
        names = card_name(holds[0]) + (f" (+{len(holds) - 1})" if len(holds) > 1 else "")
        lines.append(((_("To win back: {cards}.", cards=names), "bad bold"),))
    elif count := len(to_win(profile, rival)):
        lines.append(_n("{count} card that you lack is here.", "{count} cards that you lack are here.", count))
    else:
        lines.append(((_("You own every card that is played here."), "good"),))
    if rival.again:
        return [*lines, ((f"{WORDS.stake(rival.stake)}. {_('What you lose comes home when you win.')}", "bad"),)]
    if rival.for_cards:
        return [*lines, ((_("Plays for cards: if you lose, you give one up."), "bad"),)]
    return [*lines, ((_("A friendly match: you cannot lose a card."), "good"),)]


def paragraphs(profile: Profile, rival: Rival, *, brief: bool) -> list[Text]:
    rank = _("The final") if rival.final else _("Champion") if rival.champion else ""
    heading = (
        (rival.name, "seat1 bold"),
        (f", {title_of(rival)}", "text"),
        (f"  ★ {rank}" if rank else "", "accent bold"),
    )
    greeting: list[Text] = [((saying(rival), "text italic"),)] if is_open(profile, rival) else []
    return [heading, *greeting, "", *_rules(profile, rival, brief=brief), "", *_terms(profile, rival)]


def _paint_words(canvas: Canvas, profile: Profile, rival: Rival) -> None:
    lines = wrap_all(paragraphs(profile, rival, brief=False), canvas.width)
    if len(lines) > canvas.height:
        lines = wrap_all(paragraphs(profile, rival, brief=True), canvas.width)
    for y, line in enumerate(lines):
        canvas.write(0, y, line)


def _paint_pool(canvas: Canvas, profile: Profile, rival: Rival) -> None:
    if not (cards := [card for card in to_win(profile, rival) if card != rival.prize]):
        return
    columns, rows = largest_card(17, canvas.height - 1)
    shown = cards[: (canvas.width + 1) // (columns + 1)]
    more = f"  (+{len(cards) - len(shown)})" if len(cards) > len(shown) else ""
    canvas.write(canvas.width // 2, 0, ((_("Also to be won here"), "accent bold"), (more, "dim")), align="centre")
    paint_spread(canvas.area(0, 1, height=rows), [face_named(card, 1) for card in shown], len(shown))


def paint_sheet(canvas: Canvas, profile: Profile, rival: Rival) -> None:
    """The prize beside the words and, in a tall window, the name above and the other cards below."""
    if canvas.height >= _NAME_FROM:
        put_large(canvas.area(0, 0, height=_NAME_ROWS), rival.name, "seat1", "base")
        canvas = canvas.area(0, _NAME_ROWS)
    tall = canvas.height >= _TEXT_ROWS + 9
    rows = min(canvas.height, _TEXT_ROWS + (2 if tall else 0))
    whole = canvas.centred(canvas.width - 2, rows + 11 if tall else rows)
    top = whole.area(0, 0, height=rows).centred(_WIDEST, rows)
    columns, card_rows = largest_card(top.width // 4 - 2, rows - 1)
    owned = rival.prize in once_owned(profile)
    paint_spread(top.area(0, 0, columns, card_rows), [face_named(rival.prize, 0 if owned else 1)], 1)
    label = f"✓ {_('Prize won')}" if owned else _("The prize")
    top.write(columns // 2, card_rows, label, "good bold" if owned else "accent bold", align="centre")
    times = 2 if top.width >= _WIDEST else 1
    face = portraits.COLUMNS * times + 2
    portraits.paint_portrait(top.area(top.width - face, 0, face, portraits.ROWS * times), rival)
    _paint_words(top.area(columns + 3, 0, top.width - columns - face - 4), profile, rival)
    if tall:
        _paint_pool(whole.area(0, rows + 1), profile, rival)


def pool_lines(profile: Profile, rival: Rival) -> list[Text]:
    """Every card that it may play."""
    wanted = to_win(profile, rival)
    cards = cards_named(dict.fromkeys((*wanted, *rival.pool)))
    return [
        ((f"  {card_details(card)}", "text"),) if card.id in wanted else ((f"✓ {card_details(card)}", "dim"),)
        for card in cards
    ]
