# Marchander dans Rusty Industry : pourquoi un ordinateur refuse une offre, et les offres toutes prêtes.

rusty-objection = « { $why ->
        [means] L’un de nous ne peut pas payer.
        [late] Je n’ai plus de tour pour m’en servir.
        [rival] Vous y gagnez plus que moi.
        [room] Je n’ai pas la place.
        [dear] Trop cher pour moi.
        [undo] Cela déferait ce que je viens de faire.
       *[cheap] Mes marchandises valent plus.
    } »
rusty-menu-ready-made = ⚡ Envoyer une offre toute prête
rusty-ready-made = À { $other } : { $deal }
rusty-pick-or-compose = Envoyez une offre toute prête, ou choisissez les marchandises, puis l’or.
rusty-other-earns = { $name } obtient { $economy }
rusty-menu-answer = 🤝 Répondre à une offre
rusty-deal-made = ✅ **L’échange avec { $other } est conclu.** Vous avez donné { $gave }, et reçu { $got }.
rusty-ask-answer = **{ $name }, vous avez une offre.**
rusty-news-gift = donne gratuitement { $gave } à { $other }
rusty-news-deals = { $trade }, en { $count } échanges
rusty-resold = la revente ne rapporte pas d’économie
