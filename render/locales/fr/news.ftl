# Les nouvelles de la table, dans tous les jeux.

# Un mot court, pour que le bouton tienne sur la rangée des autres.
button-earlier-moves = Résumé
news-hints = 💡 { $seats } ont pris conseil.
news-hints-everyone = 💡 Tout le monde a pris conseil.
news-undo-closed = ↩️ { $seat } a répondu d’avance : trop tard pour annuler.
