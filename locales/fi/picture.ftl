picture-player = Pelaaja { $number }
picture-hidden = Vielä piilossa
picture-left = Jäi kääntämättä
picture-way-here = Matkalla tänne
picture-winner = voittaja
picture-held = jumissa
picture-misses =
    { $turns ->
        [one] odottaa
       *[other] odottaa { $turns }
    }
picture-passage = ilmainen matka
picture-at-sea = merellä
picture-atlantic = Atlantti
picture-indian = Intian valtameri
picture-road = tie
picture-sea = laivareitti
picture-air = lento
picture-sandstorm = hiekkamyrsky
picture-pirates = merirosvot
picture-ambush-delays = −1 vuoro
picture-ambush-holds = heitä 1 tai 2
picture-gold-coast = jalokivet ×2
picture-slave-coast =
    { $turns ->
        [one] tyhjä: −1 vuoro
       *[other] tyhjä: −{ $turns } vuoroa
    }
picture-prize = ensimmäiselle { $prize }
picture-prize-taken = palkkio viety
picture-steals = Vie timantti!
picture-visas-left =
    { $count ->
        [0] Ei viisumeja jäljellä
        [one] 1 viisumi jäljellä
       *[other] { $count } viisumia jäljellä
    }
picture-horseshoes-left =
    { $count ->
        [0] Ei kenkiä jäljellä
        [one] 1 kenkä jäljellä
       *[other] { $count } kenkää jäljellä
    }

## The card

picture-card-diamond = Timantti!
picture-card-ruby = Rubiini
picture-card-emerald = Smaragdi
picture-card-topaz = Topaasi
picture-card-blank = Tyhjä
picture-card-robber = Rosvo!
picture-card-visa = Viisumi
picture-card-horseshoe = Hevosenkenkä
picture-card-stolen = Varastettu!
picture-card-won = Voittaja!
picture-card-home = maali: { $home }
picture-card-from = uhri: { $name }
picture-card-hurry = Kiiruhda kotiin!
picture-card-early = liian aikaisin
picture-card-spare = varalle
picture-card-nothing = ei mitään
picture-card-nothing-taken = ei vie mitään
picture-card-delayed =
    { $turns ->
        [one] odota vuoro
       *[other] odota { $turns } vuoroa
    }

## The alt text

picture-alt-turn = Afrikan kartta. Vuorossa on { $name }.
picture-alt-won = Afrikan kartta. { $name } voitti.
picture-alt-abandoned = Afrikan kartta. Peli päättyi ilman voittajaa.
picture-alt-player =
    { $name }: { $where }, mukana { $money }{ $carries ->
        [diamond] {" "}ja timantti
        [visa] {" "}ja viisumi
        [horseshoe] {" "}ja hevosenkenkä
       *[nothing] {""}
    }.
# Finnish bends the name itself, so each place is written out, by its id.
picture-alt-place =
    { $id ->
        [addis_ababa] Addis Abebassa
        [ain_galaka] Ain Galakassa
        [bahr_el_ghazal] Bahr el Ghazalissa
        [cairo] Kairossa
        [canary_islands] Kanariansaarilla
        [cape_guardafui] Kap Guardafuissa
        [cape_st_marie] Kap St. Mariessa
        [cape_town] Kapkaupungissa
        [cape_verde] Kap Verdessä
        [congo] Kongossa
        [dakar] Dakarissa
        [dar_es_salaam] Dar es Salaamissa
        [darfur] Darfurissa
        [drakensberg] Lohikäärmevuorilla
        [egypt] Egyptissä
        [gold_coast] Kultarannikolla
        [kabalo] Kabalossa
        [kandjama] Kandjamassa
        [lake_victoria] Viktoriajärvellä
        [luanda] Luandassa
        [marrakesh] Marrakechissa
        [morocco] Marokossa
        [mozambique] Mosambikissa
        [ocomba] Ocombassa
        [omdurman] Omdurmanissa
        [sahara] Saharassa
        [sierra_leone] Sierra Leonessa
        [slave_coast] Orjarannikolla
        [st_helena] St. Helenalla
        [suakin] Suakinissa
        [tamatave] Tamatavessa
        [tangier] Tangerissa
        [timbuktu] Timbuktussa
        [tripoli] Tripolissa
        [tunis] Tunisissa
        [victoria_falls] Viktorian putouksilla
        [wadai] Wadaissa
        [walvis_bay] Valaskalalahdella
        [zanzibar] Sansibarissa
       *[other] paikassa { $place }
    }
picture-alt-road =
    tiellä välillä { $place } ({ $steps ->
        [one] 1 askel
       *[other] { $steps } askelta
    }) – { $other }
picture-alt-sea =
    merellä välillä { $place } ({ $steps ->
        [one] 1 askel
       *[other] { $steps } askelta
    }) – { $other }
picture-alt-face-down = Kääntämättömiä kiekkoja: { $count }.
picture-alt-race = Kilpajuoksu kotiin on käynnissä.
picture-alt-visas = Viisumeja jäljellä: { $count }.
picture-alt-horseshoes = Hevosenkenkiä jäljellä: { $count }.
picture-alt-home =
    Kotiin ({ $home }) on noin { $turns ->
        [one] 1 vuoro
       *[other] { $turns } vuoroa
    }.
picture-alt-stole = { $name } varasti timantin pelaajalta { $victim }!
picture-alt-turned =
    { $name } käänsi kiekon { $where }: { $marker ->
        [diamond] timantti!
        [ruby] rubiini.
        [emerald] smaragdi.
        [topaz] topaasi.
        [robber] rosvo.
        [visa] voimassa oleva viisumi.
        [horseshoe] voimassa oleva hevosenkenkä.
        [early-visa] viisumi, joka löytyi liian aikaisin.
        [early-horseshoe] hevosenkenkä, joka löytyi liian aikaisin.
       *[blank] tyhjä.
    }
compass-points = Kompassi osoittaa { compass-reading }
# The same, away from the marker that the arrow is on.
compass-stands = Kompassi osoittaa { $where } { compass-reading }
compass-reading =
    { $arrow ->
       *[north] pohjoiseen
        [east] itään
        [south] etelään
        [west] länteen
    }: { $count ->
        [one] 1 paikka jäljellä
       *[other] { $count } paikkaa jäljellä
    }.
picture-compass =
    { $arrow ->
       *[north] Pohjoiseen
        [east] Itään
        [south] Etelään
        [west] Länteen
    }: { $count } jäljellä
picture-alt-places = Timantti voi olla täällä: { $places }.
picture-alt-offer = Kääntämätön kiekko { $where }. { $name } voi kääntää sen.
