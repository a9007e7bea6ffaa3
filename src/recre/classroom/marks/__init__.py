"""The teacher's own marks and comments, which prevail over the machine's.

model     a student's marks, and the JSON document that stores them
versions  which answer a mark was given for
marked    a student's results, with the marks applied
sheet     `marks.csv`, read back as a spreadsheet saved it
"""
