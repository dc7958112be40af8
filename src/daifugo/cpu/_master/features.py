"""The network's input: the numbers of the rows that describe a decision and each of its moves."""

from __future__ import annotations

from ..._values.cards import ALL_SUITS, JOKER_RANK, NATURALS, count, stronger_than
from ..._values.ranks import strength_of, strongest_rank, weakest_rank
from . import layout as at
from .hand_features import THREE_OF_SPADES, describe_hand, fewest_cards, other_table, role_of
from .layout import grade, put
from .masks import Trick, answers_in, beating, ranks_with
from .scene import BASE_RULES, NO_TITLE, NOBODY, Position, Scene, rule_bit

_BASE_RULES = len(BASE_RULES)
_SPADE_THREE, _TRIBUTE_FIRST = rule_bit("spade_three"), rule_bit("tribute_first")


def describe_scene(rows: list[int], scene: Scene) -> None:
    _describe_rules(rows, scene)
    crowd, sunk = scene.crowd, scene.fallen + scene.offenders
    put(rows, at.STAKES, crowd - 1, max(3 - crowd - scene.fallen, 0), int(scene.leading))
    if scene.seats != 4 or scene.offenders:
        put(rows, at.FIELD, scene.seats - 3, crowd - 1, sunk)
    put(rows, at.CHAMPION, role_of(scene.champion, crowd))
    if scene.underdog != NOBODY:
        cards = scene.rivals[scene.underdog - 1].cards if scene.underdog else 0
        put(rows, at.UNDERDOG, role_of(scene.underdog, crowd), cards // 2)
    put(rows, at.TITLE, scene.title)
    for rank in range(JOKER_RANK + 1):
        cards = count(scene.unseen & ALL_SUITS << 4 * rank)
        if cards:
            put(rows, at.UNSEEN, strength_of(rank, scene.revolution), cards - 1)
    for index in range(crowd):
        _describe_rival(rows, scene, index)


def _describe_rules(rows: list[int], scene: Scene) -> None:
    rules, powers = scene.rules, scene.powers
    while rules:
        rule = rules.bit_length() - 1
        rules -= 1 << rule
        if rule < _BASE_RULES:
            put(rows, at.BASE_RULE, rule)
        else:
            put(rows, at.HOUSE_RULE, rule - _BASE_RULES)
    if scene.jokers < 2:
        put(rows, at.MISSING_JOKERS, scene.jokers)
    for power, cards in enumerate((powers.gives, powers.discards, powers.names)):
        if scene.unseen & cards:
            put(rows, at.UNSEEN_POWER, power, count(scene.unseen & cards) - 1)
    if count(scene.unseen & powers.triple_clears) >= 3:
        put(rows, at.UNSEEN_POWER, 3, count(scene.unseen & powers.triple_clears) - 3)


def _describe_rival(rows: list[int], scene: Scene, index: int) -> None:
    rival, unseen, crowd = scene.rivals[index], scene.unseen, scene.crowd
    role, roles, tells = role_of(index + 1, crowd) - 1, min(crowd, 3), rival.tells
    put(rows, at.RIVAL_CARDS, roles * (roles - 1) // 2 + role, rival.cards - 1)
    if crowd > 3:
        put(rows, at.CROWD_CARDS, crowd - 4, index, rival.cards - 1)
    if rival.cards > 14:
        put(rows, at.LONG_RIVAL, role, rival.cards - 15)
    if rival.title != NO_TITLE:
        put(rows, at.RIVAL_TITLE, role, rival.title, count(rival.given & unseen))
    put(rows, at.RIVAL_HONESTY, role, tells.held_back, tells.strayed)
    put(rows, at.RIVAL_CEILING, role, tells.held_back, grade(count(unseen & tells.refused)))
    put(rows, at.RIVAL_FLOOR, role, tells.strayed, grade(count(unseen & tells.skipped)))
    put(rows, at.RIVAL_PAIRS, role, ranks_with(unseen & ~tells.refused_pairs, 2))


def describe_position(rows: list[int], scene: Scene, position: Position) -> None:
    """The position must leave the player at least one card."""
    describe_hand(rows, scene, position)
    revolution, trick, crowd = position.revolution, position.trick, scene.crowd
    put(rows, at.ORDER, int(revolution), int(trick.reversed), int(revolution != scene.revolution))
    if position.turned:
        put(rows, at.TURNED, 0)
    if position.sealed:
        put(rows, at.SEALED, 0)
    if position.stops:
        put(rows, at.STOPS, grade(position.stops) - 1)
    if crowd > 3:
        holder = position.owner if trick.size else position.turn
        put(rows, at.CROWD_TURN, crowd - 4, holder, trick.size)
    if trick.size:
        _describe_table(rows, scene, position)
        _describe_answers(rows, scene, position)
    else:
        put(rows, at.LEADER, role_of(position.turn, crowd))
    if scene.exchanging:
        put(rows, at.EXCHANGE, scene.title, position.owed.gives, scene.rules & _TRIBUTE_FIRST)
    if position.gift or position.named:
        _describe_choice(rows, scene, position)


def _describe_table(rows: list[int], scene: Scene, position: Position) -> None:
    trick, owner, crowd = position.trick, position.owner, scene.crowd
    mine, shape = int(owner == 0), 4 if trick.is_run else min(trick.size, 4) - 1
    put(rows, at.TABLE, mine, shape, strength_of(trick.low, trick.reversed))
    put(rows, at.SEATS, role_of(owner, crowd), role_of(position.turn, crowd))
    if 0 < owner < NOBODY:
        put(rows, at.OWNER_CARDS, scene.rivals[owner - 1].cards - 1)
    if scene.seats != 4:
        put(rows, at.TABLE_WAITING, other_table(scene), mine, position.waiting.bit_count())
    if position.barred:
        player = 2 if position.barred & 1 else mine
        put(rows, at.BARRED, player, crowd - (position.barred >> 1).bit_count())

    # Whether the player could take the trick back if it comes round again.
    can_reply = not position.barred & 1 and answers_in(position.hand, trick) > 0
    threats = 4
    if can_reply:
        best = strongest_rank(position.hand & beating(trick) & NATURALS, trick.reversed)
        rivalry = Trick(trick.size, best, False, trick.lock, trick.stepwise, trick.reversed)
        threats = min(answers_in(position.unseen, rivalry), 3)
    put(rows, at.REPLY, mine, shape, trick.lock, threats)
    if trick.stepwise or position.partly_locked:
        put(rows, at.OTHER_LOCK, int(trick.stepwise), mine, int(can_reply))


def _describe_answers(rows: list[int], scene: Scene, position: Position) -> None:
    trick, unseen, mine = position.trick, position.unseen, int(position.owner == 0)
    returns = 0
    if trick.size == 1 and trick.low == JOKER_RANK and scene.rules & _SPADE_THREE:
        returns = int(unseen & THREE_OF_SPADES != 0)
    answers = answers_in(unseen, trick) + returns
    put(rows, at.ANSWERS, mine, trick.size - 1, grade(answers))
    if not answers:
        return
    for index in range(scene.crowd):
        rival = scene.rivals[index]
        if position.waiting >> index + 1 & 1 and rival.cards >= trick.size:
            role, spare = role_of(index + 1, scene.crowd) - 1, rival.cards - trick.size
            doubted = rival.tells.refused | (rival.tells.refused_pairs if trick.size > 1 else 0)
            likely = answers_in(unseen & ~doubted, trick) + returns
            level = likely if likely < 3 else 2 + likely // 3
            put(rows, at.RIVAL_ANSWERS, mine, role, spare, level)
            if not spare:
                put(rows, at.RIVAL_GOES_OUT, role, trick.size - 1)
            known = rival.given & unseen | (0 if index else position.gift)
            if known and answers_in(known, trick):
                put(rows, at.KNOWN_ANSWER, role, int(not spare))


def _describe_choice(rows: list[int], scene: Scene, position: Position) -> None:
    """What a gift or a naming does to the other hands."""
    gift, powers, reverse = position.gift, scene.powers, position.revolution
    if gift:
        cards = scene.rivals[0].cards
        threats = count(scene.unseen & stronger_than(weakest_rank(gift, reverse), reverse))
        put(rows, at.GIFT, cards // 2, grade(threats))
        sheds = powers.gives | powers.discards | powers.names
        fouls = powers.fouls_in_revolution if reverse else powers.fouls
        for power, mask in enumerate((powers.clears, sheds, fouls)):
            if gift & mask:
                put(rows, at.GIFT_POWER, power, cards // 2)
    bombed = count(scene.unseen & position.named)
    if bombed:
        put(rows, at.NAMED, bombed - 1, strength_of(weakest_rank(position.named, False), reverse))
        put(rows, at.NAMED_RISK, bombed - 1, fewest_cards(scene) - 1, int(scene.champion == 0))
