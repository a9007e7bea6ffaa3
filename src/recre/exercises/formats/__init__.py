"""Each format only reads files into the model of `recre.exercises.activity`."""
