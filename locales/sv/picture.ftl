picture-player = Spelare { $number }
picture-hidden = Ännu dolda
picture-left = Aldrig vända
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
picture-ambush-delays = −1 drag
picture-ambush-holds = slå 1 eller 2
picture-gold-coast = ädelsten ×2
picture-slave-coast = tom: −{ $turns } drag
picture-prize = först: { $prize }
picture-prize-taken = priset är taget

## The alt text

picture-alt-turn = Karta över Afrika. På tur: { $name }.
picture-alt-won = Karta över Afrika. { $name } har vunnit.
picture-alt-abandoned = Karta över Afrika. Spelet slutade utan vinnare.
picture-alt-player =
    { $name }: { $where }, med { $money }{ $carries ->
        [diamond] {" "}och Afrikas stjärna
        [visa] {" "}och ett visum
        [horseshoe] {" "}och en hästsko
       *[nothing] {""}
    }.
picture-alt-place = vid { $place }
picture-alt-road = på vägen mellan { $place } ({ $steps } steg) och { $other }
picture-alt-sea = till sjöss mellan { $place } ({ $steps } steg) och { $other }
picture-alt-face-down = Dolda markörer: { $count }.
