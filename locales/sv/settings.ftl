## A person's settings

settings-title = ### ⚙️ Dina inställningar
settings-sleep = 🌙 Från { $start } till { $end } ({ $zone }) väntar dina DM och pingar, och din klocka står stilla. Bara i ett spel för i kväll kan de andra ändå skynda på dig.
    .old-hours = ⚠️ Ett drag får nya tider bara en gång. Det här behåller dem det har: { $links }
settings-no-sleep = 🌙 Du har ingen sovtid. Under den skulle dina DM vänta och din klocka stå stilla.
settings-listed =
    .yes = 🏆 Dina expeditioner står i tabellerna på varje server där du har använt `/dagens`.
    .no = 🏆 Dina expeditioner står inte i någon servers tabeller.
button-listed =
    .yes = Visa mig i tabellerna
    .no = Dölj mig i tabellerna
button-sleep = Sovtid
button-no-sleep = Ingen sovtid
refusal-too_much_sleep = Inget ändrades: sovtiden måste sluta efter att den börjar, och högst { $hours } timmar senare.
reply-away = 💤 Datorn gör dina drag fram till { $until }, utan att tiden går ut. Ett spel där ingen annan är med väntar på dig. Ett spel där den gör de flesta räknas inte för dig. Gör du ett drag på en server är du tillbaka.
reply-away-ended = 🏳️ De andra ville sluta och väntade bara på dig, så det här spelet är nu slut: { $links }

## A server's settings and games

setup =
    ### ⚙️ Spel på den här servern
    - Vem som startar dem: **{ $members ->
        [on] alla medlemmar
       *[off] bara admin
    }**
    - Trådar: **{ $threads ->
        [on] för alla spel
       *[off] bara för spel från
    }**{ $threads ->
        [on] { "" }
       *[off] { " " }`/spela`
    }
    - Trådarna hamnar i: { $channel }
    - Utgåva: **{ $edition }**
    - Språk: **{ $language }**
    - Tempo: **{ $pace }**
setup-as-last = som i admins senaste spel
setup-any-channel = kanalen där spelet öppnas
setup-results =
    .on = Dagens prispall och mästarna hamnar i: { $channel }
    .off = Dagens prispall och mästarna: **visas inte**
    .lost = Kanalen för resultat, { $channel }, är borta, så inga visas. Välj en annan.
    .closed = Jag kan inte visa resultaten i { $channel }. Låt mig se kanalen, skriva i den och bifoga filer.
button-reset-setup = Glöm kanalen och förvalen
button-stop-results = Visa inga resultat
list-title = ### Pågående spel: { $count }
list-lobby = 🪑 lobby med { $players } · värd { $host } · aktivt { $when }
list-running = 🎲 { $players } spelar · värd { $host } · aktivt { $when }
button-earlier = Föregående
button-later = Nästa
sleep-panel =
    .guess = 🌙 När sover du? Ändra det som är fel, eller använd min gissning.
    .check = -# Hos dig ska klockan nu vara **{ $now }**. Välj annars rätt tid.
    .start = Från { $value }
    .end = Till { $value }
    .time = Klockan är { $value } här nu
    .place = Sommartid som i { $value }
    .more = Fler…
    .use = Använd de här tiderna
    .done = Klart
