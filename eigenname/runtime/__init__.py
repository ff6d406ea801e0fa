"""Running a network: ONNX graphs, int8, sessions, and PyTorch for a GPU."""
