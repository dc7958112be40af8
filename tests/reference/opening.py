"""A literal reading of what happens between the deal and the first lead."""

from collections.abc import Sequence

from daifugo import Rules

from .melds import in_sort_order

PAIRS = {3: [(0, 2, 2)], 4: [(0, 3, 2), (1, 2, 1)], 5: [(0, 4, 2), (1, 3, 1)]}
PAIRS[6] = [(0, 5, 2), (1, 4, 1)]
LOW_RANKS = {"3", "4", "5", "6", "7", "8", "9", "10"}


def opening(
    dealt: list[list[str]], rules: Rules, ranking: Sequence[int], chosen: list[str]
) -> tuple[list[list[str]], int, str | None]:
    """The hands, the leader and the card that it must lead. `chosen` are the gifts, in order."""
    hands, chosen = [in_sort_order(hand) for hand in dealt], list(chosen)
    for rich_place, poor_place, count in PAIRS[len(hands)] * bool(ranking):
        if rules.no_exchange:
            break
        rich, poor = hands[ranking[rich_place]], hands[ranking[poor_place]]
        tribute = poor[-count:]
        gifts = [chosen.pop(0) for _ in range(count)] if rules.chosen_exchange else rich[:count]
        is_tribute_first = rules.chosen_exchange and rules.tribute_first
        for card in [] if is_tribute_first else gifts:
            assert gifts.count(card) <= rich.count(card), "a gift comes from the hand as dealt"
        for cards, giver, taker in ((tribute, poor, rich), (gifts, rich, poor)):
            for card in cards:
                giver.remove(card)
                taker.append(card)
    assert not chosen
    if rules.upheaval and ranking and all(card[1:] in LOW_RANKS for card in hands[ranking[-1]]):
        hands[ranking[0]], hands[ranking[-1]] = hands[ranking[-1]], hands[ranking[0]]
    in_play = in_sort_order([card for hand in hands for card in hand])
    first = "D3" if "D3" in in_play else in_play[0]
    holder = next(seat for seat, hand in enumerate(hands) if first in hand)
    leader = holder if rules.diamond_start or not ranking else ranking[-1]
    return [in_sort_order(hand) for hand in hands], leader, first if rules.diamond_start else None
