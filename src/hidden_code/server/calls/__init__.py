"""Voice and video. Who is in a call is never stored: browsers join again after a restart."""
