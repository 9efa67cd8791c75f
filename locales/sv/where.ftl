## The board in words

where-title = ### 🧭 { $name } står på tur
where-player = { "**" }{ $name }** är { $where } och har { $money }.
where-carries =
    Har { $carries ->
       *[diamond] diamanten
        [visa] ett giltigt visum
        [horseshoe] en giltig hästsko
    } och vinner hemma: { $distance }.
where-held = Sitter fast tills tärningen visar 1 eller 2.
where-misses =
    Står över { $turns ->
        [one] ett kast
       *[other] { $turns } kast
    }.
where-passage = Får åka båt gratis från den här hamnen.
where-marker-here = - { $place }: du står på den
where-way =
    - { $place }: { $way ->
        [sea] med båt, { $steps }
        [both] till fots och med båt, { $steps }
       *[road] till fots, { $steps }
        [air] med flyg
        [mixed] delvis med flyg
    }, { $turns }, { $fare }
where-home = { "**" }Vägen hem:** { $distance }.
where-players = { "**" }Spelarna**
where-rivals = { "**" }De andra**
where-hidden = { "**" }Ovända:** { $markers }.
where-none-hidden = Alla markörer är vända.
fare-free = gratis
fare-work = gratis om du står över ett kast
    .too = { $fare } och ett kast att stå över

## The signs

signs =
    ### På knapparna
    ❓ en ovänd markör: **Darfur ❓ 4 steg** slår tärningen och går så långt åt det hållet som slaget räcker
    🎲 till fots · ⛵ med båt · ✈️ flyg · ⚓ stå över ett kast och åk båt gratis sedan
    🏠 hem · 🏆 vinner spelet · 🎁 belöningen till den första i Kapstaden
    ⚠️ kostar tid eller en båtresa · 💎 tar diamanten · 🎯 ett drag på en beställd resa
    ### Ovända
    Rutan i bilden räknar de markörer som ingen har vänt.
    - Ljusblå sten: **diamanten**. Ta den hem, så vinner du.
    - Röd sten: **rubin**, { $ruby }. Grön: **smaragd**, { $emerald }. Gul: **topas**, { $topaz }.
    - Mörk bricka: **svart**. Ingenting händer.
    - Svart mask: **rövare**. Du förlorar alla pengar.
    - { $visa ->
        [horseshoe] Hästsko
       *[visa] Stämplat papper, ett **visum**
    }: ger seger hemma om markören vänds efter diamanten. Annars stryks den över.
    .arrow = En vit pil visar åt vilket håll diamanten ligger därifrån.
    .shining = Diamanten kan ligga under en lysande markör, men inte under en grå.
    .map =
        ### På kartan
        Prickar är vägar, streck är farleder, och tunna linjer med ett flygplan är flygrutter. En inringad prick är sandstorm eller pirater. Vägarna i pjäsens färg visar vart knapparna leder. Huset visar ungefär hur många drag det är kvar hem.
where-goals =
    .marker = { "**" }Närmaste ovända markörer**
    .diamond = { "**" }Närmaste platser där diamanten kan finnas**
    .useful = { "**" }Närmaste markörer som är värda att vända**
    .home = { "**" }Vägen hem**
    .carrier = { "**" }Vägen till den som bär diamanten**
