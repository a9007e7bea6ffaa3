"""From a failure to its smallest case, its repair, its line and its cause."""
