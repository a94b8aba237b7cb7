"""The model: rounds, the clock, statistics and the coach. Free of Qt."""
