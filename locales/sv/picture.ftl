picture-player = Spelare { $number }
picture-hidden = Ännu dolda
picture-left = Ovända
picture-way-here = På vägen hit
picture-winner = vinnare
picture-held = sitter fast
picture-misses =
    { $turns ->
        [one] står över
       *[other] står över { $turns }
    }
picture-passage = fri resa
picture-at-sea = till sjöss
picture-atlantic = Atlanten
picture-indian = Indiska oceanen
picture-road = väg
picture-sea = sjöled
picture-air = flyg
picture-sandstorm = sandstorm
picture-pirates = pirater
picture-ambush-delays = stå över ett kast
picture-ambush-holds = slå 1 eller 2
picture-gold-coast = ädelsten ×2
picture-slave-coast =
    { $turns ->
        [one] svart: stå över
       *[other] svart: stå över { $turns }
    }
picture-prize = först: { $prize }
picture-prize-taken = priset är taget
picture-steals = Ta diamanten!
picture-visas-left =
    { $count ->
        [0] Inga visum kvar
       *[other] { $count } visum kvar
    }
picture-horseshoes-left =
    { $count ->
        [0] Inga hästskor kvar
        [one] 1 hästsko kvar
       *[other] { $count } hästskor kvar
    }

## The card

picture-card-diamond = Diamanten!
picture-card-ruby = Rubin
picture-card-emerald = Smaragd
picture-card-topaz = Topas
picture-card-blank = Svart
picture-card-robber = Rövare!
picture-card-visa = Visum
picture-card-horseshoe = Hästsko
picture-card-stolen = Stulen!
picture-card-won = Vinnare!
picture-card-home = hemma i { $home }
picture-card-from = från { $name }
picture-card-hurry = Skynda hem!
picture-card-early = för tidigt
picture-card-spare = i reserv
picture-card-nothing = ingenting här
picture-card-nothing-taken = tar ingenting
picture-card-delayed =
    { $turns ->
        [one] stå över ett kast
       *[other] stå över { $turns } kast
    }

## The alt text

picture-alt-turn = Karta över Afrika. På tur: { $name }.
picture-alt-won = Karta över Afrika. { $name } har vunnit.
picture-alt-abandoned = Karta över Afrika. Spelet slutade utan vinnare.
picture-alt-player =
    { $name }: { $where }, med { $money }{ $carries ->
        [diamond] {" "}och diamanten
        [visa] {" "}och ett visum
        [horseshoe] {" "}och en hästsko
       *[nothing] {""}
    }.
picture-alt-place =
    { $id ->
        [canary_islands] på { $place }
        [cape_guardafui] vid { $place }
        [cape_st_marie] vid { $place }
        [cape_verde] vid { $place }
        [gold_coast] på { $place }
        [lake_victoria] vid { $place }
        [slave_coast] på { $place }
        [st_helena] på { $place }
        [victoria_falls] vid { $place }
        [walvis_bay] vid { $place }
        [zanzibar] på { $place }
       *[other] i { $place }
    }
picture-alt-road = på vägen mellan { $place } ({ $steps } steg) och { $other }
picture-alt-sea = till sjöss mellan { $place } ({ $steps } steg) och { $other }
picture-alt-face-down = Dolda markörer: { $count }.
picture-alt-race = Kapplöpningen hem är igång.
picture-alt-visas = Visum kvar: { $count }.
picture-alt-horseshoes = Hästskor kvar: { $count }.
picture-alt-home = Ungefär { $turns } drag från { $home }.
picture-alt-stole = { $name } stal diamanten från { $victim }!
picture-alt-turned =
    { $name } vände markören { $where }: { $marker ->
        [diamond] diamanten!
        [ruby] en rubin.
        [emerald] en smaragd.
        [topaz] en topas.
        [robber] en rövare.
        [visa] ett giltigt visum.
        [horseshoe] en giltig hästsko.
        [early-visa] ett visum, som kom för tidigt och är värdelöst.
        [early-horseshoe] en hästsko, som kom för tidigt och är värdelös.
       *[blank] svart.
    }
compass-points = Kompassen pekar { compass-reading }
# The same, away from the marker that the arrow is on.
compass-stands = Kompassen { $where } pekar { compass-reading }
compass-reading =
    { $arrow ->
       *[north] norrut
        [east] österut
        [south] söderut
        [west] västerut
    }: { $count ->
        [one] 1 plats återstår
       *[other] { $count } platser återstår
    }.
picture-compass =
    { $arrow ->
       *[north] Norrut
        [east] Österut
        [south] Söderut
        [west] Västerut
    }: { $count } kvar
picture-alt-places = Diamanten kan finnas här: { $places }.
picture-alt-offer = En ovänd markör { $where }, som { $name } kan vända.
