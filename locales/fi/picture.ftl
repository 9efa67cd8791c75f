picture-player = Pelaaja { $number }
picture-hidden = Vielä piilossa
picture-left = Jäi kääntämättä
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
picture-prize = 1. saa { $prize }
picture-prize-taken = palkinto viety

## The alt text

picture-alt-turn = Afrikan kartta. Vuorossa on { $name }.
picture-alt-won = Afrikan kartta. { $name } voitti.
picture-alt-abandoned = Afrikan kartta. Peli päättyi ilman voittajaa.
picture-alt-player =
    { $name }: { $where }, mukana { $money }{ $carries ->
        [diamond] {" "}ja Afrikan tähti
        [visa] {" "}ja viisumi
        [horseshoe] {" "}ja hevosenkenkä
       *[nothing] {""}
    }.
picture-alt-place = paikassa { $place }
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
