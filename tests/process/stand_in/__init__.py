"""Just enough of Discord, on loopback, for the real bot to log in and play. The benchmarks use it too."""
