"""Turns Expert's forecasts into hints, reasons and reviews. It knows nothing of the app."""
