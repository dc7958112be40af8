"""A second reading of the feats of a round: from hands and the table, never from its events."""

from dataclasses import dataclass

from daifugo import Move


@dataclass
class Laid:
    """A meld, and what came of it before the next."""

    seat: int
    meld: Move
    beaten: Move | None
    revolution: bool | None = None
    """What it turned the revolution to, if it did."""
    locks: frozenset = frozenset()
    skipped: int = 0
    bombed: int = 0
    takes_trick: bool = False
    ends_by: str | None = None
    """The kind of move that emptied the hand."""

    @property
    def ranks(self):
        return [card.rank for card in self.meld.cards]


def retold(round_):
    """Every meld, and how often each seat passed a turn."""
    game, laid, seats = round_.rewound(0), [], range(round_.rules.seats)
    passes = dict.fromkeys(seats, 0)
    for move in round_.moves:
        seat, before, is_choice = game.turn, game.view(game.turn), bool(game.state.choices)
        stages = game.play_in_stages(move)
        next(stages)
        after = game.view(seat)
        if move.kind in ("set", "run"):
            laid.append(Laid(seat, move, before.table))
            if after.revolution != before.revolution:
                laid[-1].revolution = after.revolution
            locks = {"suit": after.locked_suits != before.locked_suits}
            locks["number"] = after.number_lock != before.number_lock
            laid[-1].locks = frozenset(name for name in locks if locks[name])
        passes[seat] += move.kind == "pass" and not is_choice
        if laid and (is_choice or move.kind != "pass"):
            _note_effects(laid[-1], move, before, after, game.state)
        list(stages)
        if laid and not game.is_over and game.view(seat).table is None:
            laid[-1].takes_trick = True
    return laid, passes


def _note_effects(latest, move, before, after, state):
    others = [seat for seat in state.seats if seat != latest.seat]
    if move.kind == "name":
        latest.bombed += sum(before.counts[seat] - after.counts[seat] for seat in others)
    if before.hand and not after.hand and latest.seat not in state.sunk:
        latest.ends_by = move.kind
    if not (state.choices or state.is_over or (state.clearing and not state.has_counters)):
        able = [seat for seat in others if after.places[seat] is None and seat not in after.passed]
        latest.skipped = len(able) - len(state.waiting)


def feats_in(round_, seat):
    """Of a finished round, under rules without the 4止め."""
    (laid, passes), rules, ranking = retold(round_), round_.rules, round_.view(seat).ranking
    own = [each for each in laid if each.seat == seat]
    first = round_.standings[0] == seat and not round_.hand(seat)
    last = own[-1] if own and own[-1].ends_by else None
    prior = own[-2] if last and len(own) > 1 else None
    revolts = [each for each in own if each.revolution is not None]
    cuts = [each for each in own if rules.eight_cut and each.takes_trick and _has_eight(each.meld)]
    taken = [each for each in own if each.takes_trick]
    streak = [each.seat for each in laid[: laid.index(last) + 1][-5:]] if last else []
    from_below = first and bool(ranking) and ranking[-1] == seat
    rises = from_below and rules.uprising
    readings = {
        "revolt": any(each.revolution for each in revolts),
        "counter_revolt": any(not each.revolution for each in revolts),
        "revolt_by_a_trick": any(it.meld.kind == "run" or len(it.ranks) == 3 for it in revolts),
        "two_jokers": any(each.ranks.count(None) == 2 for each in own),
        "long_run": any(each.meld.kind == "run" and len(each.ranks) > 4 for each in own),
        "skip_two": sum(each.skipped for each in own) > 1,
        "lock_out": sum("suit" in each.locks for each in taken) > 1,
        "lock_both_ways": any(len(each.locks) == 2 for each in taken),
        "beat_a_joker": any((str(it.beaten), str(it.meld)) == ("JK", "S3") for it in taken),
        "cut_thrice": len(cuts) > 2,
        "bomb_four_cards": any(each.bombed > 3 for each in own),
        "first_out": first,
        "cut_and_go": prior in cuts,
        "trump_and_win": first and prior and {"2", None} & {*prior.ranks},
        "out_on_a_three": last and last.ranks == ["3"],
        "out_on_a_run": last and last.meld.kind == "run",
        "out_on_a_revolt": last in revolts,
        "give_away_the_last": last and last.ends_by in ("give", "discard"),
        "out_in_one_breath": streak == [seat] * 5,
        "revolt_and_win": first and revolts,
        "win_in_a_rush": first and passes[seat] < 3,
        "never_pass": first and passes[seat] == 0,
        "keep_the_crown": first and ranking and ranking[0] == seat,
        "rags_to_riches": from_below,
        "topple": first and round_.state.has_fallen,
        "rise_up": rises,
    }
    return {name for name, is_done in readings.items() if is_done}


def _has_eight(meld):
    """A joker in a run stands for the card that it is written as."""
    return "8" in str(meld)
