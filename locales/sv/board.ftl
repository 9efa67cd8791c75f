name-player = Spelare { $number }
place-reached =
    { $id ->
       *[other] { $name }
    }
fingerprint = -# Kontrollkod för tärning och markörer: { $fingerprint }
secret = -# Kontrollnyckel: { $secret }

## The lobby

lobby-pace = ⏳ { $pace }
lobby-seats = { "**" }Spelare: { $taken }** ({ $least } till { $most } kan spela)
lobby-small-print = -# När du går med får du DM när det är din tur. Tryck på Inställningar om du inte vill ha DM, eller vill ta med en gäst.
    .solo = -# Lägg till dem som delar din telefon som gäster. Datorspelare och husregler finns under Inställningar.
button-join = Gå med från { $place }
button-leave = Lämna
button-dms = DM på eller av
button-rules = Regler
button-computer-easy = Lägg till datorspelare (lätt)
button-computer-hard = Lägg till datorspelare (svår)
button-dismiss = Ta bort en datorspelare
button-start = Starta

## The story

opening-how-to-win = 🧭 Vänd markörer ❓ tills du hittar **diamanten**, och ta hem den till Kairo eller Tanger.
opening-throws = 🎲 { $throws }: **{ $name }** börjar.
deed-threw-try = chansade med en { $die }:a
deed-threw-escape = slog { $die } för att komma loss
deed-embarked = köpte biljett för { $fare }
deed-embarked-free = gick ombord gratis
deed-worked = stod över ett kast för att åka båt gratis
deed-flew = flög till { $place } för { $fare }
deed-road-to = gick till { $place }
deed-road-towards = gick mot { $place }
deed-sea-to = åkte båt till { $place }
deed-sea-towards = åkte båt mot { $place }
deed-rewarded = fick { $prize } 🎁 för att ha kommit först
deed-paid = betalade { $price }
deed-passed = lät markören ligga
deed-threw-move = slog { $die }
deed-turned = vände markören { $where }
found-diamond = diamanten
found-ruby = en rubin
found-emerald = en smaragd
found-topaz = en topas
found-blank = svart
found-visa = ett visum
found-horseshoe = en hästsko
outcome-gem = { $gem }, +{ $gain }!
outcome-gem-doubled = { $gem }, värd dubbelt här, +{ $gain }!
outcome-robbed = en rövare tog alla pengar ({ $loss })!
outcome-nothing-to-rob = en rövare, men det fanns inget att ta.
outcome-void = { $found }. Markören gäller först när diamanten är hittad, så den här är utan värde.
    .again = { $found }, för tidigt.
outcome-no-luck = det gick inte.
outcome-escaped = äntligen fri!
outcome-sandstorm =
    sandstorm! 🌪️ { $ambush ->
        [hold] Det krävs en etta eller tvåa för att komma loss.
       *[miss] Stå över ett kast.
    }
outcome-pirates =
    pirater! 🏴‍☠️ { $ambush ->
        [hold] Det krävs en etta eller tvåa för att komma loss.
       *[miss] Stå över ett kast.
    }
outcome-spared = en rövare, som inte tar något från den som har försprång.
outcome-spare-visa = { $found }, så de andra har en chans mindre.
outcome-cannot-pay = inga pengar till markören, men det går att chansa nästa gång.
story-diamond = ## 💎 { $name } har hittat diamanten!
story-visa =
    ### { $visa ->
        [horseshoe] 🍀 { $name } har en hästsko
       *[visa] 🛂 { $name } har ett giltigt visum
    } och kan vinna genom att hinna hem först!
story-detained =
    🤒 { $name } får feber och står över { $turns ->
        [one] ett kast
       *[other] { $turns } kast
    }.
story-missed = { $player } stod över ett kast.
story-race =
    { $visas ->
        [0] Kapplöpningen hem har börjat.
       *[other]
            Kapplöpningen hem har börjat, och nu kan även { $visa ->
                [horseshoe] en hästsko
               *[visa] ett visum
            } ge segern.
    }
story-stole = ## 💎 { $name } har stulit diamanten från { $victim }!
note-left = 👋 { $name } lämnade spelet, och datorn tog över platsen.
    .freed = 👋 { $name } lämnade spelet.
note-kicked = 👋 { $by } tog { $name } ur spelet, och datorn tog över platsen.
    .freed = 👋 { $by } tog { $name } ur spelet.
note-timed-out =
    ⏰ { $actor ->
        [person] Tiden tog slut för { $name }, så { $by } lät datorn göra draget.
       *[nobody] Tiden tog slut för { $name }, så datorn gjorde draget.
    }
note-skipped = ⏭️ { $by } lät datorn göra det här draget åt { $name }.

## How things stand

call-beginning = { $player }, det är din tur.
call-held = { $player }, det är din tur. Slå en etta eller tvåa för att komma loss.
call-moving = { $player }, du slog 🎲 **{ $steps }**. Vart vill du?
call-drifting = { $player }, gratisresan tar dig { $steps } steg. Vart vill du?
call-ruled-out = Diamanten kan inte ligga under den här markören.
    .compass = Diamanten kan inte ligga under den här markören, men den ger en pil.
call-arrived = { $player }, vill du vända markören { $where }?
call-near = { $steps } från { $place }
standing-next = -# Näst på tur: { $names }
standing-away = -# 💤 Datorn spelar åt { $names }
standing-proposal = 🏳️ Vill sluta: { $names }. Har inte svarat: { $others }.
clock-deadline = -# ⏳ Tiden går ut { $when }
    .by-itself = -# ⏳ Den gör det självmant { $when }
clock-hurry = -# ⏳ De andra får skynda på draget { $when }
button-map = Karta
button-back = Jag är tillbaka

## Choices

choice-walk = Gå
choice-throw-first = { $way }: slå först och välj sedan
choice-sail = Båt ({ $fare })
choice-sail-free = Båt (gratis)
choice-sail-on = Åk vidare
choice-sail-slowly = Båt (gratis, { $steps } steg per drag)
choice-work = Stå över, åk båt gratis sedan
    .later = En senare båt är gratis om du står över ett drag
choice-via = { $goal }: med båt till { $port } och vidare därifrån
choice-exact = { $goal }: till fots krävs exakt slag, så båten från { $port } går fortare
choice-to-airport = Snabbaste vägen går till { $place } och vidare med flyg
    .flight = Snabbaste vägen börjar med flyget till { $place }
choice-carrier = Diamanten
choice-leave = Du måste komma fram för att det ska räknas, så gå härifrån och kom tillbaka
choice-fly = Flyg till { $place }
choice-pay = Betala { $price } och vänd
choice-try = Chansa (4, 5 eller 6)
choice-pass = Avstå
choice-escape = Slå för att komma loss
choice-towards = mot { $place }{ $sign } { $left }
choice-then = { $place }, sedan { $then }
choice-left = { $steps } kvar
choice-win = 🏆 { $place } vinner!
flag-sandstorm = ⚠️ sandstorm
flag-pirates = ⚠️ pirater
flag-steals = 💎 stjäl!
flag-loses-passage = ⚠️ båtresan ryker:

## The end

ending-won =
    ## 🏆 { $name } vinner!
    Hem till { $home } med { $carries ->
       *[diamond] diamanten
        [visa] ett visum
        [horseshoe] en hästsko
    }. 🎉
ending-stopped = 🛑 Spelet är slut, utan vinnare.
ending-agreed = 🏳️ Alla spelare som inte var borta ville sluta, så spelet är slut.
ending-deserted = 🛑 Ingen människa är kvar i spelet, så det är slut.
ending-idle = 🛑 Ingen har varit här på länge, så spelet är stängt.
    .lobby = 🛑 Spelet kom aldrig igång, så lobbyn är stängd.
ending-channel-gone = 🛑 Spelets kanal togs bort, så spelet är slut.
ending-damaged = 🛑 Det sparade spelet gick inte att läsa och avslutades. Kanalen är ledig för ett nytt.
button-rematch = Revansch
button-record = Spelprotokoll
button-undo = Ångra
    .named = Ångra för { $name }
button-where = Var?
button-signs = Tecken
replay = 🎞️ Hela resan med { $players }, som { $name } vann
    .alt = En animation av hela spelet: pjäserna reser, markörerna vänds och vinnaren skyndar hem.
race-runner =
    { $carries ->
       *[diamond] 💎 **{ $name }** har diamanten
        [visa] 🛂 **{ $name }** har visum
        [horseshoe] 🍀 **{ $name }** har en hästsko
    }: { $distance }
race-visas =
    { $visa ->
        [horseshoe] Hästskor
       *[visa] Visum
    } kvar: { $count }
choice-near = nära { $place }
choice-more = Fler ställen att stanna på…
    .ways = Slå först, eller välj annat mål…

## A marker's moment. Each is one short sentence, and serves as alt text too.

reveal-found =
    .diamond = diamanten
    .ruby = en rubin
    .emerald = en smaragd
    .topaz = en topas
    .blank = en svart markör
    .robber = en rövare
    .visa = ett visum
    .horseshoe = en hästsko
reveal-turning = { $name } vänder markören…
    .tried = 🎲 { $name } slog { $die } och vänder markören…
reveal-no-luck = { $name } slog { $die }: ingen tur den här gången.
reveal-escaped = { $name } slog { $die } och är fri!
reveal-stole = { $name } stal diamanten från { $victim }!
reveal-diamond = { $name } hittade diamanten!
reveal-gem = { $name } hittade { $found } och får { $sum }!
reveal-robbed = En rövare tog { $sum } från { $name }!
reveal-not-robbed = { $name } mötte en rövare men förlorade inget.
reveal-visa = { $name } hittade { $found } och kan nu vinna!
reveal-early = { $name } hittade { $found }, men för tidigt.
reveal-spare = { $name } hittade { $found }, som de andra nu inte kan få.
reveal-blank = { $name } vände en svart markör.
reveal-fever = { $name } vände en svart markör och fick feber.
