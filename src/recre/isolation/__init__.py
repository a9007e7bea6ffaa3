"""Runs a job in a process that can be killed, and that can do no harm.

worker     the parent's handle on a process
inside     what that process runs, confined by `audit`, `limits` and `landlock`
"""
