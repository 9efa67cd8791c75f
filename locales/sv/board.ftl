list-and = { $first } och { $last }
name-computer = Dator { $number }
name-player = Spelare { $number }
place-reached =
    { $id ->
       *[other] { $name }
    }
fingerprint = -# Fingeravtryck för tärning och markörer: { $fingerprint }
secret = -# Hemligheten bakom fingeravtrycket: { $secret }

## The lobby

lobby-pace = ⏳ Tempo: { $pace }
lobby-seats = { "**" }Spelare: { $taken }** ({ $least } till { $most } kan spela)
lobby-small-print = -# När du går med får du DM när det är din tur. Tryck på 🔔 för att spela utan. Värden eller en admin startar spelet.
button-join = Gå med från { $place }
button-leave = Lämna
button-dms = DM på eller av
button-rules = Regler
button-computer-easy = Lägg till lätt dator
button-computer-hard = Lägg till svår dator
button-dismiss = Ta bort dator
button-pace = Tempo: { $pace }
button-start = Starta

## The story

opening-how-to-win =
    🧭 Res till de dolda markörerna och vänd dem. En av dem är **Afrikas stjärna**.
    💎 Ta den hem till Kairo eller Tanger, så vinner du.
    🏁 När den är funnen vinner i stället den som vänder { $visa ->
        [horseshoe] en hästsko
       *[visa] ett visum
    } och hinner hem först.
opening-throws = 🎲 Öppningsslag: { $throws }. **{ $name }** börjar.
deed-threw-walk = slog { $die }
deed-threw-sail = slog { $die }
deed-threw-try = slog { $die } för att vända markören
deed-threw-escape = slog { $die } för att komma loss
deed-embarked = köpte biljett för { $fare }
deed-embarked-free = gick ombord gratis
deed-worked = arbetade ihop till en båtresa
deed-flew = flög till { $place } för { $fare }
deed-road-to = vandrade till { $place }
deed-road-towards = vandrade mot { $place }
deed-sea-to = seglade till { $place }
deed-sea-towards = seglade mot { $place }
deed-rewarded = fick { $prize } 🎁 för att ha kommit först
deed-paid = betalade { $price }
deed-passed = lät markören ligga
found-diamond = Afrikas stjärna
found-ruby = en rubin
found-emerald = en smaragd
found-topaz = en topas
found-blank = en tom markör
found-visa = ett visum
found-horseshoe = en hästsko
outcome-gem = { $gem }, +{ $gain }!
outcome-gem-doubled = { $gem }, värd dubbelt här, +{ $gain }!
outcome-robbed = en rövare, −{ $loss }!
outcome-nothing-to-rob = en rövare, men det fanns inget att ta.
outcome-void = { $found }, utan värde innan stjärnan är funnen.
outcome-no-luck = det gick inte.
outcome-escaped = äntligen fri!
outcome-sandstorm =
    sandstorm! 🌪️ { $ambush ->
        [hold] Det krävs en etta eller tvåa för att komma loss.
       *[miss] Det kostar nästa tur.
    }
outcome-pirates =
    pirater! 🏴‍☠️ { $ambush ->
        [hold] Det krävs en etta eller tvåa för att komma loss.
       *[miss] Det kostar nästa tur.
    }
story-diamond =
    ## 💎 { $name } har hittat Afrikas stjärna!
    Kapplöpningen hem har börjat, och från och med nu kan även { $visa ->
        [horseshoe] en hästsko
       *[visa] ett visum
    } ge segern.
story-visa =
    ### { $visa ->
        [horseshoe] 🍀 { $name } har en hästsko
       *[visa] 🛂 { $name } har ett giltigt visum
    } och kan vinna genom att hinna hem först!
story-detained =
    ⛓️ { $name } hålls kvar på Slavkusten i { $turns ->
        [one] en tur
       *[other] { $turns } turer
    }.
story-missed = { $player } stod över en tur.
note-left = 👋 { $name } lämnade spelet, och datorn tog över platsen.
note-kicked = 👋 Datorn tog över platsen efter { $name }.
note-timed-out = ⏰ Tiden tog slut för { $name }, så datorn spelade turen.
note-skipped = ⏭️ Datorn fick spela den här turen åt { $name }.

## How things stand

call-beginning = { $player }, det är din tur.
call-held = { $player }, det är din tur. Slå en etta eller tvåa för att komma loss.
call-moving = { $player }, du slog 🎲 **{ $steps }**. Vart vill du?
call-drifting = { $player }, gratisresan tar dig { $steps } steg. Vart vill du?
call-arrived = { $player }, vill du vända markören?
standing-diamond = 💎 **har stjärnan och kan vinna**
standing-visa =
    { $visa ->
        [horseshoe] 🍀 **har en hästsko och kan vinna**
       *[visa] 🛂 **har visum och kan vinna**
    }
standing-given-up = 🤖
standing-away = 💤 borta, datorn spelar
clock-deadline = -# ⏳ Datorn spelar den här turen { $when }.
clock-paused = ⏸️ Tiden tog slut, så spelet väntar tills någon spelare är tillbaka.
button-map = Hela kartan
button-back = Jag är tillbaka

## Choices

choice-walk = Vandra (gratis)
choice-sail = Segla ({ $fare })
choice-sail-free = Segla (fri resa)
choice-sail-slowly = Segla (gratis, { $steps } steg per tur)
choice-sail-on = Segla vidare
choice-work = Arbeta för en båtresa (den här turen)
choice-fly = Flyg till { $place } ({ $fare })
choice-pay = Betala { $price } och vänd
choice-try = Slå för att vända (4, 5 eller 6)
choice-pass = Avstå
choice-escape = Slå för att komma loss
choice-towards = mot { $place }, { $left } kvar
choice-via = { $heading }, via { $place }
flag-wins = 🏆 vinner!
flag-sandstorm = ⚠️ sandstorm
flag-pirates = ⚠️ pirater
flag-prize = 🎁 +{ $prize }

## The end

ending-won =
    ## 🏆 { $name } vinner!
    Hem till { $home } med { $carries ->
       *[diamond] Afrikas stjärna
        [visa] ett visum
        [horseshoe] en hästsko
    }. 🎉
ending-stopped = 🛑 Spelet avslutades utan vinnare.
ending-deserted = 🛑 Den sista spelaren har lämnat spelet, så spelet är slut.
ending-idle = 🛑 Ingen har varit här på länge, så spelet är stängt. Kanalen är ledig för ett nytt.
ending-channel-gone = 🛑 Spelets kanal togs bort, så spelet är slut.
ending-damaged = 🛑 Det sparade spelet gick inte att läsa och avslutades. Kanalen är ledig för ett nytt.
button-rematch = Revansch
button-record = Spelprotokoll
replay = 🎞️ Hela resan
    .alt = En animation av hela spelet: pjäserna reser, markörerna vänds och vinnaren skyndar hem.
