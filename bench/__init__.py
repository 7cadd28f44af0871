"""The benchmark of docs/performance.md. Run it with `make bench`."""
