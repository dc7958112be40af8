"""Phones at one table, with the page's part and the network played by the test."""

import json
from hashlib import sha256

from daifugo import Rules
from daifugo._page.features.gathering.commands import Gathering
from tests.page.saves import NOW, settings_of
from tests.page.tab import Tab

RELEASE = "app-1"
SHORT = Rules(rounds_per_set=1)
NAMES = ("ホスト", "はな", "けん", "みき", "そら", "りく", "あお")


def sdp_of(*hosts):
    """What a browser says of its own end."""
    lines = ["a=ice-ufrag:n+/1", f"a=ice-pwd:{'Pw0/' * 6}"]
    lines.append(f"a=fingerprint:sha-256 {bytes(range(32)).hex(':').upper()}")
    lines += [f"a=candidate:1 1 udp 2113937151 {host} 50000 typ host" for host in hosts]
    return "\r\n".join([*lines, ""])


SDP = sdp_of("192.168.0.7")


class Phone(Tab):
    def __init__(self, party, settings, stored=None):
        self.party, self.is_asleep = party, False
        super().__init__(stored, settings, entropy=party.entropy())
        self.peers, self.inbox, self.heard = {}, [], []
        self.happened, self.troubles = [], []
        self.room = self.status = self.shown = None
        self.due = party.now

    def tell(self, command, **args):
        return self.ask(command, now=self.party.now, entropy=self.party.entropy(), **args)

    def invite(self):
        return self.tell("invite", sdp=SDP, release=RELEASE)

    def scan(self, text, release=RELEASE):
        return self.tell("scan", text=text, release=release)

    def answer(self, invitation):
        return self.tell("join_table", text=invitation, sdp=SDP, release=RELEASE)["reply"]

    def relay(self, *intentions):
        arrivals, self.inbox = self.inbox, []
        self.heard += [text for _, text in arrivals if text]
        self._carry_out(self.tell("relay", arrivals=arrivals, intentions=intentions))

    def intend(self, kind, **fields):
        self.relay({"kind": kind, **fields})
        self.party.run()

    def leave(self, **context):
        self._carry_out(self.tell("leave_table", **context))
        self.party.run()

    def forge(self, *messages):
        """Send what this phone's own Python never would."""
        for link, peer in self.peers.items():
            texts = (
                each if isinstance(each, str) else json.dumps(each) + "\n" for each in messages
            )
            peer.inbox += [[link, text] for text in texts]
        self.party.run()

    def hang_up(self, *links):
        for link in links or [*self.peers]:
            if peer := self.peers.pop(link, None):
                peer.peers.pop(link)
                peer.inbox.append([link, None])

    @property
    def is_at_table(self):
        return self.session[Gathering].phone is not None

    @property
    def phase(self):
        return self.shown and self.shown["phase"]

    @property
    def hand(self):
        return self.shown["table"]["hand"]

    @property
    def states(self):
        return [person["state"] for person in self.room["people"]]

    @property
    def messages(self):
        """All that has come down the wire."""
        return [json.loads(line) for line in "".join(self.heard).split("\n") if line]

    def usual_play(self):
        """The preselection, and else the weakest meld."""
        options = self.shown["options"]
        moves = options["choice"]["suggested"] if options["choice"] else options["moves"][-1:]
        texts = [move["text"] for move in moves] or ["pass"]
        return {"kind": "play", "moment": self.shown["moment"], "moves": texts}

    def _carry_out(self, update):
        for link, text in update["sent"]:
            if link in self.peers:
                self.peers[link].inbox.append([link, text])
        for link in update["closed"] if update["wake"] is not None else [*self.peers]:
            self.hang_up(link)
        self.room, self.status = update["room"], update["status"] and update["status"]["code"]
        self.happened += [(self.party.now, each) for each in update["happened"]]
        self.troubles += filter(None, [update["trouble"]])
        self.due = self.party.now + (update["wake"] or 0)
        for each in update["happened"]:
            self.shown = each.get("frame", self.shown)


class Party:
    def __init__(self, guests=2, rules=SHORT, seed=0, **settings):
        self.now, self.phones, self.entropies = NOW, [], []
        self._seed, self._settings = seed, {"speed": "fast", "level": "easy"} | settings
        self.host = self.phone(NAMES[0], rules)
        self.host.tell("open_table")
        self.guests = [self.seat(self.phone(name)) for name in NAMES[1 : guests + 1]]

    def entropy(self):
        self.entropies.append(
            sha256(f"{self._seed}:{len(self.entropies)}".encode()).hexdigest()[:32]
        )
        return self.entropies[-1]

    def phone(self, name="", rules=None, stored=None):
        self.phones.append(Phone(self, settings_of(rules, name=name, **self._settings), stored))
        return self.phones[-1]

    def seat(self, guest):
        """The two scans."""
        invitation = self.host.invite()
        link = self.host.scan(guest.answer(invitation["text"]))["link"]
        self.host.peers[link], guest.peers[link] = guest, self.host
        guest.relay()
        self.run()
        return guest

    def reload(self, phone):
        """The same phone, with nothing but what it has stored."""
        phone.hang_up()
        again = self.phones[self.phones.index(phone)] = Phone(self, phone.settings, phone.stored)
        if phone is self.host:
            self.host = again
            again.tell("open_table")
        self.run()
        return again

    def begin(self):
        self.host.intend("ready")
        return self

    @property
    def awake(self):
        return [each for each in self.phones if each.is_at_table and not each.is_asleep]

    @property
    def match(self):
        """Hidden cards and all."""
        return self.host.session[Gathering].phone.table.match.save.match

    def run(self, ms=0):
        """Let time pass, and every phone do what it must."""
        end = self.now + ms
        while self.awake:
            if busy := [each for each in self.awake if each.inbox or each.due <= self.now]:
                for each in busy:
                    each.relay()
            elif self.now == end:
                break
            else:
                self.now = min(end, *(each.due for each in self.awake))

    def step(self, *idle):
        """One person's usual play, or else a wait."""
        if due := [each for each in self.awake if each.phase == "your-turn" and each not in idle]:
            due[0].relay(due[0].usual_play())
            self.run()
        elif self.host.phase == "round-over":
            for each in self.awake:
                each.intend("ready")
        else:
            self.run(250)

    def play_until(self, is_reached, *idle):
        for _ in range(5000):
            if is_reached():
                return self
            self.step(*idle)
        raise AssertionError("the table is stuck")

    def turn_of(self, phone):
        return self.play_until(
            lambda: phone.phase == "your-turn" and phone.shown["options"]["moves"]
        )

    def finish(self):
        return self.play_until(lambda: self.host.phase == "match-over")
