"""Real servers for tests and benchmarks: PostgreSQL, Redis and Arbitre itself, on loopback."""
