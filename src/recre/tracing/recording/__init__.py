"""Records a run as what each step changed, in the frames and in the heap."""
