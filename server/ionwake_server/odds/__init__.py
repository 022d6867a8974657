"""Forecasts, worked out in other processes so that no table waits for one."""
