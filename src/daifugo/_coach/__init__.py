"""The parts of `daifugo.review`."""
