# Les mots dessinés dans les images, et leur texte de remplacement. La place manque : restez brefs.

picture-seat = Place { $number }

## Industria et Industry

picture-auction = Ère { $era }  ·  Manche { $round } sur { $rounds }  ·  Enchères
picture-building = Ère { $era }  ·  Manche { $round } sur { $rounds }  ·  Construction
picture-over = Partie terminée
picture-if-ended = { $total } en tout
picture-discount = Réduction { $amount }
picture-subsidy = Subvention −{ $points }
picture-hand =
    { $count ->
        [0] Rien en main
       *[other]
            { $more ->
                [0] En main
               *[other] En main (et { $more } sur le plateau)
            }
    }
picture-won-by = revient à
picture-one-use = { $kind }, usage unique
picture-each-factory = par usine
picture-this-era = À bâtir dans cette ère
picture-bank-from = Banque à l’ère { $era }
picture-unplayed = Ère non jouée à trois
picture-key-link = Connexion : { $points } points
picture-key-held = En main
picture-key-late = En retard
picture-key-spent = Utilisée
picture-key-expired = Périmée
picture-key-lacking = Introuvable
picture-key-latest = Dernier coup
picture-alt-auction = Le plateau d’{ $game } : ère { $era }, manche { $round } sur { $rounds }.
picture-alt-seat = { $name } : thalers { $cash }, points { $points }, cartes construites { $built }.
picture-alt-lots = En vente : { $lots }.
picture-alt-hammer = Aux enchères : { $lot }.

## Une carte

picture-kind = { $kind } · ère { $era }, colonne { $column }
picture-row-cost = Coût
picture-row-needs = Requiert
picture-row-gives = Fournit
picture-row-scores = Rapporte
picture-row-networks = Réseaux
picture-row-links = Connexions (+{ $points })
picture-talers =
    { $count ->
        [one] thaler
       *[other] thalers
    }
picture-points-in-era =
    { $count ->
        [one] point, si construite dans son ère
       *[other] points, si construite dans son ère
    }
picture-off-each-build = sur chaque construction

## La fin

picture-standings = Scores finaux
picture-chart = Scores par manche
picture-alt-standings = { $game } : les scores finaux, et leur courbe manche par manche.
picture-alt-rank = { $rank }. { $name } : { $total } ({ $parts }).
