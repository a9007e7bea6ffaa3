"""The two processes of `recre run`. What may be large goes through a temporary folder."""
