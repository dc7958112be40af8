"""What the tests share with the benchmarks."""
