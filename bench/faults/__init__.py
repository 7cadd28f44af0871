"""What goes wrong under load: faults (`python -m bench.faults`) and stalls (`….stalls`)."""
