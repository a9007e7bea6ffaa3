"""Reads a class's archive, grades it and writes the reports.

intake      an archive or a folder, sorted into each student's programs
assignment  the class and its lesson; `choosing` guesses one that the teacher did not name
grading     runs them through a `Runner`, and applies the marking `scheme`
marks       the teacher's own marks and comments, which prevail
worksheet   Moodle's grading worksheet; `enrolment` gives each of its rows a submission
output      the spreadsheet, the JSON and the pages
"""
