## Labels in the picture. They take no arguments, and a long one is set smaller.

picture-you = Tu
picture-opponent = Avversario
picture-stock = Mazzo
picture-trump = Atout
# Set on two lines, broken at the first space.
picture-your-turn = Tocca a te
# Followed by the opponent's name.
picture-their-turn = Ora gioca
# Set on two lines, broken at the last space.
picture-may-declare = Puoi dichiarare
# Above the card just drawn.
picture-drawn = Nuova
# Above the card that a review prefers.
picture-better = Meglio
# Followed by the deal's number.
picture-deal = Smazzata
picture-tip = Gioca con i pulsanti qui sotto
# After the opponent's name.
picture-declares = dichiara
picture-you-took = Presa tua
picture-they-took = Presa sua
# Followed by "13/24".
picture-trick = Presa
picture-last = Ultima presa
picture-over = Smazzata finita
picture-follow-suit = Obbligo di seme
