# The daily expedition.

daily-title = ## 🧭 Päivän retki
daily-idea =
    Käännä kiekkoja, seuraa kompassinuolia timantille ja tuo se kotiin mahdollisimman vähillä vuoroilla.
    Kaikilla on sama kartta, samat heitot ja yksi yritys. Tämän päivän par on **{ $par }**: niin monta vuoroa tietokone tarvitsee.
daily-listed = -# Tuloksesi näkyy tämän palvelimen päivän taulukossa.
daily-turn = -# 🧭 Päivän retki · vuoro { $turn } · par { $par }
daily-late = 🌙 Tämä on eilinen retki, joka sulkeutuu { $when }. Tämän päivän retki on vuorossa sen jälkeen.
daily-home = ## 💎 Kotona { $score } vuorossa!
daily-par =
    .under = 🏆 Se on { $by } alle parin ({ $par }).
    .even = ⛳ Se on tasan par ({ $par }).
    .over = Se on { $by } yli parin ({ $par }).
daily-out-of-turns = ## 🏜️ Timantti ei päässyt kotiin { $turns } vuorossa.
daily-too-late = ## 🌙 Sen päivän retki on päättynyt.
daily-record = 🔥 Päiviä putkeen: **{ $streak }** · Parhaasi: **{ $best }** vuoroa
daily-table = ### Tällä palvelimella
daily-turns = { $count } vuoroa
daily-next = -# Seuraava retki alkaa { $when }.
daily-shared = 🧭 **{ $name }** · päivän retki { $day }: kotona **{ $score }** vuorossa (par { $par })
    .lost = 🧭 **{ $name }** · päivän retki { $day }: ei päässyt kotiin (par { $par })
button-daily-start = Lähtö: { $place }
button-daily-play = Pelaa päivän retki
button-daily-record = Eilisen pöytäkirja
button-share = Jaa
reply-daily-record = 📜 Siirtosi ja sen päivän tarkistusavain. `diamanten verify { $filename }` tarkistaa heitot.
refusal-no_expedition = Sitä retkeä ei enää ole tallessa. `/päivän-retki` avaa tämän päivän retken.
stats-daily =
    { "**" }Päivän retki**
    Päiviä putkeen: **{ $streak }**
    Paras: **{ $best }** vuoroa
    Pariin nähden: keskimäärin **{ $mean }**, päiviä { $finished }
stats-solo = Yksinpelivoitot ({ $level }): **{ $wins }**/{ $games }
stats-own-none = Sinulla ei ole vielä tulosta yksinpelistä tai retkeltä. `/päivän-retki` avaa tämän päivän retken.
button-solo-hard = Kokeile vaikeaa vastaan
