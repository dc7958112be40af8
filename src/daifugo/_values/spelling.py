"""Cards as people write them, turned into the engine's spelling: `S3`, `JK` and `JK=S5`.

Separators cut a text into words, and a word is one card or several in a row. Those of one word
are all suit first or all rank first, which leaves only one way to split it.
"""

from __future__ import annotations

import re
import unicodedata
from functools import cache

from .errors import excerpt

_BY_NUMBER = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
RANK_SPELLINGS = (
    {rank: rank for rank in _BY_NUMBER}
    | {str(number): rank for number, rank in enumerate(_BY_NUMBER, 1)}
    | {"T": "10", "エース": "A", "ジャック": "J", "クイーン": "Q", "クィーン": "Q", "キング": "K"}
)
_SUIT_SPELLINGS = {
    spelling: spellings[0]
    for spellings in (
        ("C", "クラブ", "クローバー", "クローバ"),
        ("D", "ダイヤ", "ダイア", "ダイヤモンド"),
        ("H", "ハート"),
        ("S", "スペード", "スペ"),
    )
    for spelling in spellings
}
# Unicode's playing cards have a row for each suit, and a knight between the jack and the queen.
_WHOLE_CARDS = {
    chr(0x1F0A0 + 16 * row + number + (number > 11)): suit + rank
    for row, suit in enumerate("SHDC")
    for number, rank in enumerate(_BY_NUMBER, 1)
} | dict.fromkeys(("JK", "JO", "JOKER", "ジョーカー", "ジョーカ", *"🂿🃏🃟"), "JK")
_NATURALS = [suit + rank for suit in "CDHS" for rank in _BY_NUMBER]
_TERMS = {*_NATURALS, "JK", *(f"JK={card}" for card in _NATURALS)}

# Phone keyboards put a variation selector after a suit mark, and editors put a BOM first.
_FOLDED = str.maketrans("♣♧♦♢◆◇♥♡❤♠♤", "CCDDDDHHHSS", "\ufe0e\ufe0f\ufeff") | {
    hiragana: hiragana + ord("ァ") - ord("ぁ") for hiragana in range(ord("ぁ"), ord("ゖ") + 1)
}
_BRACKETS = ("[]", "()", "{}", "「」")


def words(text: str) -> list[str]:
    """Fold letter case, character width, kana and suit marks, and split at the separators."""
    plain = text.upper().split()
    if text.isascii() and all(word in _TERMS or word.isalnum() for word in plain):
        return plain  # As all that the engine writes is.
    text = " ".join(unicodedata.normalize("NFKC", text).upper().translate(_FOLDED).split())
    # Only a printed list loses its brackets. In JK(S5) they may name the joker, or add a card.
    text = re.sub(r"CARD\(([^()]*)\)", r" \1 ", text).strip()
    if text[:1] + text[-1:] in _BRACKETS:
        text = text[1:-1]
    text = re.sub(" ?([=ノ]) ?", r"\1", text)
    return re.sub("[,、・·+&'\"‘’“”]|(?<!ハー)ト", " ", text).split()


def terms_in(word: str) -> list[str]:
    """The cards of one of `words`, where a joker may name the card that it stands for."""
    if word in _TERMS:
        return [word]
    terms, rest = min((_split(word, order) for order in _orders()), key=lambda way: len(way[1]))
    if not terms:
        raise not_a_card(word)
    if rest:
        raise ValueError(
            f"{excerpt(word)} is not a card, and as several it leaves {excerpt(rest)} over; "
            "give each card one suit and one rank, with spaces between cards"
        )
    return terms


def cards_in(text: str) -> list[str]:
    """The cards of a text in which no joker stands for another."""
    terms = [term for word in words(text) for term in terms_in(word)]
    for term in terms:
        if "=" in term:
            raise not_a_card(term)
    return terms


def suits_in(text: str) -> list[str]:
    """The letters of the suits in a text such as `HS`, `♥ ♠` or `ハート`."""
    suit = "|".join(sorted(_SUIT_SPELLINGS, key=len, reverse=True))
    folded = "".join(words(text))
    if re.sub(suit, "", folded):
        raise ValueError(f"{excerpt(text)} is not a suit; write C, D, H or S")
    return [_SUIT_SPELLINGS[found] for found in re.findall(suit, folded)]


def not_a_card(written: object) -> ValueError:
    return ValueError(f"{excerpt(written)} is not a card; write one like S3, H10, DJ or JK")


def _split(word: str, order: re.Pattern[str]) -> tuple[list[str], str]:
    """The terms that begin `word`, and what is left."""
    terms, end = [], 0
    while found := order.match(word, end):
        term, end = _spelled(found), found.end()
        if word.startswith("=", end) and (named := order.match(word, end + 1)):
            if term != "JK" or _spelled(named) == "JK":
                raise ValueError("only a joker stands for another card, as in JK=S5")
            term, end = f"JK={_spelled(named)}", named.end()
        terms.append(term)
    return terms, word[end:]


def _spelled(found: re.Match[str]) -> str:
    if found["whole"]:
        return _WHOLE_CARDS[found["whole"]]
    return _SUIT_SPELLINGS[found["suit"]] + RANK_SPELLINGS[found["rank"]]


@cache
def _orders() -> tuple[re.Pattern[str], ...]:
    """One card, suit first and rank first. Compiled on first use, to keep the import cheap."""
    whole, suit, rank = (
        "|".join(sorted(spellings, key=len, reverse=True))
        for spellings in (_WHOLE_CARDS, _SUIT_SPELLINGS, RANK_SPELLINGS)
    )
    orders = (f"(?P<suit>{suit})ノ?(?P<rank>{rank})", f"(?P<rank>{rank})(?P<suit>{suit})")
    return tuple(re.compile(f"(?P<whole>{whole})|{order}") for order in orders)
