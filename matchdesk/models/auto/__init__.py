"""Choosing and blending models, so that the clerk never has to."""
