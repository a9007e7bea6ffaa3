def dessine_plateau(plateau):
    """Draw the cells that are on in red, and the others in white."""
    ...


# Tests
plateau = [[0] * NB_CASES for i in range(NB_CASES)]
plateau[0][1] = plateau[0][2] = plateau[1][2] = plateau[4][4] = 1
cree_fenetre(LARGEUR, HAUTEUR)
dessine_plateau(plateau)
mise_a_jour()
