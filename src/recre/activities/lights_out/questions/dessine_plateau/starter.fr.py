def dessine_plateau(plateau):
    """Dessine les cases allumées en rouge, les autres en blanc."""
    ...


# Tests
plateau = [[0] * NB_CASES for i in range(NB_CASES)]
plateau[0][1] = plateau[0][2] = plateau[1][2] = plateau[4][4] = 1
cree_fenetre(LARGEUR, HAUTEUR)
dessine_plateau(plateau)
mise_a_jour()
