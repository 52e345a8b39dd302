"""Metrics and calibration, from scores alone."""
