"""Speed, memory and accuracy beside peers. Run each script with `python -m benchmarks.NAME`."""
