## Labels in the picture. They take no arguments, and a long one is set smaller.

picture-you = Tu
picture-opponent = Avversario
picture-melds = DICHIARAZIONI
picture-trump = Atout
# Set on two lines, broken at the first space.
picture-your-turn = Tocca a te
picture-you-took = Presa tua
picture-they-took = Presa sua
# Followed by "13/24".
picture-trick = Presa
picture-last = Ultima presa
picture-over = Smazzata finita
picture-follow-suit = Obbligo di seme
