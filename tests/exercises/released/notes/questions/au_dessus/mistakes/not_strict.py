def au_dessus(notes):
    return [note for note in notes if note >= moyenne(notes)]
