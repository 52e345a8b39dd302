"""Pretrained encoders: the catalogue, installing them, running them, caching their vectors."""
