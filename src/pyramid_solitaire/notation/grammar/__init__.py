"""What a deal file may say.

    line    = { field | counter | figure | link }
    field   = [ label ] ( { place } | note ), with remarks anywhere in it
    label   = words before ":" or "=", a line's number, or a name such as "Stock" or "Row 3"
    place   = a card, a gone card, or a slip of the finger
    note    = words that its places do not outnumber
    remark  = words in round brackets, or after "#" or "//"
    counter = "Pass: 2", "Redeals left: 0", "Draw: 3"
    figure  = a date, or a number that has no bearing, such as "Score: 45"

A JSON value is the lines that say the same, with its keys as their labels.
Only figures and separators are dropped here. `judging.py` decides whether a note may be.
"""
