"""Matches in a chosen position, as the page stores them."""

import base64
import json
import zlib
from pathlib import Path

from daifugo import Card, Match, Rules, cpu, review
from daifugo._engine.dealing import hand_sizes
from daifugo._game.record import write_rules
from daifugo._page.core.request import day_at
from daifugo._page.features.friends.entries import Entry
from daifugo._page.features.friends.links import Challenge, write_link
from daifugo._page.features.journey.progress import Journey
from daifugo._page.features.journey.tables import TABLES
from daifugo._page.features.match.save import CPU_EDITION, Save
from daifugo._page.features.records.records import Records
from daifugo._page.table.seats import plain_table
from daifugo._page.table.table import Scoreboard, Viewpoint
from daifugo._values.cards import full_deck, unpack

NOW = 1_800_000_000_000
DAY = 86_400_000


def fixture(name):
    return (Path(__file__).parents[1] / "fixtures" / name).read_text("utf-8")


def dealt(*hands, moves=(), **rules):
    """A match whose first deal holds these cards, seat by seat. The holder of D3 leads.

    The other cards go round the table in sort order, the last seat first.
    """
    rules = Rules(**rules)
    cards = [[Card(text) for text in hand.split()] for hand in (*hands, *[""] * 5)[: rules.seats]]
    rest = unpack(full_deck(rules.jokers))
    for card in (card for hand in cards for card in hand):
        rest.remove(card)
    sizes = hand_sizes(rules)[::-1]
    rest.sort(key=lambda card: (card.rank is not None, card))
    while any(len(hand) < size for hand, size in zip(cards, sizes, strict=True)):
        for seat in reversed(range(rules.seats)):
            if len(cards[seat]) < sizes[seat]:
                cards[seat].append(rest.pop(0))
    record = json.loads(Match(rules, seed=1).to_json())
    record["deals"][0] = [" ".join(map(str, hand)) for hand in cards]
    record["moves"] = [list(moves)]
    return Match.from_json(json.dumps(record))


def played_until(stop, *, rules=None, level="normal", seeds=range(300)):
    """The first match, played by CPUs, that comes to a point where `stop(match)` holds."""
    for seed in seeds:
        match, player = Match(rules, seed=seed), cpu.create(level, seed=seed)
        while not stop(match) and not match.is_over:
            if match.round.is_over:
                match.next_round()
            else:
                match.play(player.choose(match.round.view(match.round.turn)))
        if stop(match):
            return match
    raise AssertionError("no seed reaches that position")


def finished(seed=0, rules=None):
    return played_until(lambda match: match.is_over, rules=rules, seeds=[seed])


def with_mistakes():
    """A finished match of one round, about which the coach has several things to say."""

    def has_mistakes(match):
        return match.is_over and len(review.review_round(match.round).mistakes) > 1

    return played_until(has_mistakes, rules=Rules(rounds_per_set=1), level="easy")


def with_a_habit():
    """Four finished matches of one round, in which the person passes whenever they may."""
    matches, player = (
        [Match(Rules(rounds_per_set=1), seed=n) for n in range(4)],
        cpu.create("normal"),
    )
    for match in matches:
        while not match.is_over:
            view = match.round.view(match.round.turn)
            match.play("pass" if view.table and view.seat == 0 else player.choose(view))
    return matches


def missing_a_way_out():
    """A finished match of one round, in which the person let a sure way out go."""
    from daifugo.puzzles import missed  # A test checks that ordinary play never loads it.

    def has_missed(match):
        return match.is_over and missed(match.round, 0)

    return played_until(has_missed, rules=Rules(rounds_per_set=1), level="easy")


def can_end_the_match(match):
    """The person is to play, and their last card, a single one, ends the match."""
    game = match.round
    if len(match.rounds) < match.rules.total_rounds or game.is_over or game.turn != 0:
        return False
    is_two_seat_ending = game.view(0).places.count(None) == 2
    return is_two_seat_ending and len(game.hand(0)) == 1 and bool(game.legal_moves()[0].cards)


def holds_only_a_two(match):
    view = match.round.view(0)
    is_last = [card.rank for card in view.hand] == ["2"] and not view.revolution
    return is_last and any(move.cards for move in view.legal_moves())


def saved(match, level="normal", name="rigged"):
    return Save(id=name, match=match, seats=plain_table(match.rules.seats, level), cpu_seed=1)


def viewpoint_of(match, viewer=0):
    return Viewpoint(viewer, plain_table(match.rules.seats, "normal", viewer), Scoreboard.of(match))


def save_of(match, level="normal", name="rigged"):
    return json.dumps(saved(match, level, name).to_data())


def records_of(*matches, level="normal"):
    records = Records()
    for number, match in enumerate(matches):
        records.add(saved(match, level, f"match-{number}"), NOW - 10**9 + number * 3_600_000)
    return json.dumps(records.to_data())


def settings_of(rules=None, **values):
    header = {"format": "daifugo-settings", "version": 1}
    return header | {"level": "normal", "rules": write_rules(rules or Rules()), **values}


def challenge_of(match, *people, level="normal"):
    """A link to the match's deals. Each of the people is a name and the places that it took."""
    entries = [
        Entry(
            number, name, level, sum(match.rules.points[place] for place in places), places
        )._replace(cpus=CPU_EDITION)
        for number, (name, places) in enumerate(people)
    ]
    return write_link(Challenge(match, level, 1, entries))


def days_played(*days_ago, level="normal"):
    """Records with the day's match of each of these days."""
    records = Records()
    for ago in sorted(days_ago, reverse=True):
        now = NOW - ago * DAY
        save = Save.of_the_day(level, f"{ago:x}", day_at(now))
        play_out(save.match, seed=ago)
        records.add(save, now)
        records.amend(records.result_of(save)._replace(par=10))
    return json.dumps(records.to_data())


def play_out(match, level="normal", seed=0):
    player = cpu.create(level, seed=seed)
    while not match.is_over:
        game = match.next_round() if match.round.is_over else match.round
        game.play(player.choose(game.view(game.turn)))
    return match


def link_of(kind, text, *packed):
    """A link with sound checksums, whatever it holds."""
    streams = b"".join(map(zlib.compress, (text.encode(), *packed)))
    return f"{kind}={base64.urlsafe_b64encode(streams).decode().rstrip('=')}"


def journey_of(cleared, stars=1):
    """Progress with the first tables cleared, each with so many stars, and their rivals met."""
    tables = dict(list(TABLES.items())[:cleared])
    earned = {f"{name}:{star}": "previous" for name in tables for star in range(stars)}
    met = {seat.character: True for table in tables.values() for seat in table.seats[1:]}
    return json.dumps(Journey(earned, met).to_data())
