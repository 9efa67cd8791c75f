# The daily expedition.

daily-idea =
    Vänd markörer, följ kompasspilarna till diamanten och ta hem den.
    Alla får samma karta och tärningar, och ett försök. Poängen beror på dina val, inte på turen.
daily-arrow-only = En knapp med 🧭 leder till en grå markör, för pilens skull.
daily-listed = -# Ditt namn, dina poäng och drag står i serverns tabeller, även för dagar som du spelar någon annanstans. `/inställningar` stänger av det.
daily-turn = -# 🧭 Dagens expedition · drag { $turn } · par { $par }
    .practice = -# 🧭 Övning · drag { $turn } · par { $par }
daily-late = 🌙 Det här är gårdagens expedition, som stänger { $when }. Dagens kommer efter den.
daily-home = ## 💎 Hemma på { $score } drag!
daily-par = Par var { $par }. Den här dagen ger inga poäng.
daily-sum = { $turns } drag = par { $par } + { $lost } förlorade på val + { $luck } otur. **{ $points }**
    .lucky = { $turns } drag = par { $par } + { $lost } förlorade på val − { $luck } tur. **{ $points }**
daily-points = { $count } poäng
daily-practice = -# En övning räknas inte.
daily-out-of-turns = ## 🏜️ Diamanten kom inte hem på { $turns } drag.
daily-too-late = ## 🌙 Den dagens expedition har stängt.
daily-record = 🔥 Dagar i din svit: **{ $streak }** (den tål en missad dag i taget) · Ditt bästa: **{ $best }** drag
    .missed = 🔥 Den här dagen ökar inte din svit på { $streak }. Sviten tål en missad dag, så den lever om du kommer hem igen före { $when }.
daily-table = ### På den här servern
daily-turns = { $count } drag
daily-next = -# Nästa expedition börjar { $when }.
daily-shared = 🧭 **{ $name }** · dagens expedition { $day }: hemma på **{ $score }** drag (par { $par })
    .lost = 🧭 **{ $name }** · dagens expedition { $day }: kom inte hem (par { $par })
daily-share-in-dm = 📣 Ingen annan ser den här chatten. Skriv `/dagens` i en kanal på en server och tryck på Dela där.
choice-run-home = Spring hem
    .note = Guiden tar hem den snabbaste vägen och betalar det som behövs.
button-daily-play = Spela dagens
button-daily-record = Protokoll
button-share = Dela
button-why = Varför?
button-another = En till
button-yesterday = Gårdagens
button-result = Resultatet
reply-daily-record = 📜 Dina drag och den dagens kontrollnyckel. `diamanten verify { $filename }` kontrollerar tärningarna.
refusal-no_expedition = Den expeditionen finns inte kvar. `/dagens` öppnar dagens.
stats-daily =
    { "**" }Dagens expedition**
    Dagar i sviten, som tål en missad dag i taget: **{ $streak }**
    Bäst: **{ $best }** drag
    Mot par: **{ $mean }** i snitt, på { $finished ->
        [one] 1 dag
       *[other] { $finished } dagar
    }
stats-points = Poäng: **{ $points }** i snitt
stats-solo = Solovinster mot { $level }: **{ $wins }** av { $games }
stats-own-none = Du har inget resultat från solospel eller expeditioner än. `/dagens` öppnar dagens expedition.
button-solo-hard = Prova mot svår
why-title = ### 🔍 Drag { $turn } kostade { $cost } drag ({ $number }/{ $count })
why-nothing = ### 🔍 Guiden hittar inget misstag
why-where = Du var { $where } och hade { $money }.
why-throw = Tärningen visade { $steps }.
why-you = Du: **{ $choice }**
    .heading = Ditt mål, { $place }, ledde till: **{ $choice }**
why-guide = Guiden: **{ $choice }**
why-picture = -# Bilden visar guidens väg.
why-try = Varannan chansning misslyckas, och då får markören vänta ett drag.
why-pay = Det är gratis att chansa. När du hade betalat fanns { $money } kvar till båt och flyg.
why-ambush = En inringad prick kostar nästa drag.
why-no-news = Den markören kunde inte säga något nytt om diamanten, och den kunde vara en rövare.
why-turn = Platser kvar att leta på: { $places }. Efter den markören hade det varit { $left }, i snitt.
    .diamond =
        { $places ->
            [one] Diamanten måste ligga under den markören.
           *[other] Diamanten kunde ligga under den markören, med en chans på { $places }.
        }
    .money = Den var värd att vända för chansen till en ädelsten, som betalar båt och flyg.
why-flight = Med flyg till { $place } hade du nått en markör tidigare, och du hade råd.
why-arrow = Platser kvar att leta på, i snitt: { $fewer } efter { $guides } och { $more } efter { $yours }.
why-could-hide = { $guides } kunde gömma diamanten, men inte { $yours }.
why-nearer = { $guides } gick fortare att nå än { $yours }.
why-fare = Efter flyget fanns { $money } kvar till resten av vägen.
why-others = Dina andra misstag kostade { $cost } drag.
why-small = Småsaker, var och en inom guidens egen felmarginal, blev tillsammans { $cost } drag.
why-luck = 🍀 Mest tur hade du i drag { $turn }: { $what } sparade { $turns } drag.
    .bad = 🌧️ Slumpen spelade störst roll i drag { $turn }, och det var otur: { $what } kostade { $turns } drag.
why-marker = { $found } { $where }
    .arrow = { $found } { $where }, med sin pil,
why-die = att tärningen visade { $die }
