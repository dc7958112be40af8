"""The file of weights."""

import zlib

import pytest

from daifugo.cpu._master.network import HEADER, SHIPPED, Network, WeightsError

DAMAGE = {
    "empty": lambda data: b"",
    "cut short": lambda data: data[:-100],
    "one bit flipped": lambda data: data[:9000] + bytes([data[9000] ^ 1]) + data[9001:],
    "another shape": lambda data: data[:8] + b"\0" + data[9:],
    "too few weights": lambda data: HEADER + zlib.compress(b"\x80" * 100),
}


def test_the_weights_fit_their_budget():
    assert SHIPPED.stat().st_size <= 400_000


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_damaged_weights_give_a_clear_error(damage, tmp_path):
    path = tmp_path / "weights.bin"
    path.write_bytes(damage(SHIPPED.read_bytes()))
    with pytest.raises(WeightsError, match=r"weights\.bin, are damaged.*reinstall daifugo"):
        Network(path)


def test_missing_weights_give_a_clear_error(tmp_path):
    with pytest.raises(WeightsError, match="cannot be read"):
        Network(tmp_path / "weights.bin")
