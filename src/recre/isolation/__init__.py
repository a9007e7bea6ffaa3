"""Runs a program in a process that can be killed and, for a check, that can do no harm.

supervisor  starts the process, listens to it and kills it
link        the process's own end of that connection
limits      the watchdog, by which the process stops itself
inside      what a checking process runs, confined by `audit`, `limits` and `landlock`
"""
