"""Jobs that join several stages: demo, match, calibrate, wargame."""
