## What is of use here and now, and then every command

help =
    ## 💎 Afrikan tähti
    Etsi timantti ja tuo se ensimmäisenä kotiin.
    .admin =
        `/päivän-retki` on kolmen minuutin pikapeli.
        `/peli uusi` avaa pelin tällä kanavalla.
        `/peli asetukset` antaa jäsenten aloittaa omia pelejä.
        `/yksinpeli` aloittaa pelin tietokonetta vastaan yksityisviesteissä.
    .member =
        `/päivän-retki` on kolmen minuutin pikapeli.
        `/pelaa` etsii pöydän tai avaa oman.
        `/yksinpeli` aloittaa pelin tietokonetta vastaan yksityisviesteissä.
        `/pelini` näyttää pelit, joissa olet mukana.
    .nobody =
        `/päivän-retki` on kolmen minuutin pikapeli.
        Pyydä ylläpitäjää avaamaan peli täällä.
        `/yksinpeli` aloittaa pelin tietokonetta vastaan yksityisviesteissä.
        `/pelini` näyttää pelit, joissa olet mukana.
    .dm =
        `/päivän-retki` on kolmen minuutin pikapeli.
        `/yksinpeli` aloittaa täällä pelin tietokonetta vastaan.
        `/vieras` aloittaa pelin niille, jotka ovat puhelimesi ääressä.
        `/pelini` näyttää pelisi, ja `/asetukset` viestisi ja kielesi.
    .lobby =
        Täällä on alkamassa peli. Paina Liity tai käytä komentoa `/liity`.
        `/lauta` tuo aulan näkyviin.
    .seated =
        Olet mukana. Peli alkaa, kun isäntä painaa Aloita.
        `/vieras` antaa paikan vieressäsi olevalle pelaajalle.
        `/poistu` vapauttaa paikkasi.
    .playing =
        Paina vuorollasi painiketta pelilaudan alla. `/lauta` tuo sen näkyviin.
        `/missä` kertoo tilanteen sanoin, ja `/vihje` neuvoo.
        `/matkusta` antaa botin pelata vuorosi kohteeseen asti.
        `/tauko` pysäyttää kellon, ja `/poissa` on lomaa varten.
    .watching =
        Täällä on peli käynnissä. `/lauta` näyttää sen, ja `/missä` kertoo sen sanoin.
        `/yksinpeli` aloittaa sinulle pelin yksityisviesteissä.
help-commands =
    { "**" }Aloita:** `/päivän-retki` `/pelaa` `/yksinpeli` `/liity` `/vieras` `/säännöt`
    { "**" }Lähde matkaan:** `/heitä` `/kävele` `/purjehdi` `/työskentele` `/lennä`
    { "**" }Sitten:** `/siirry` `/käännä` `/jätä` `/kumoa`
    { "**" }Katso:** `/lauta` `/missä` `/vihje`
    { "**" }Ota rennosti:** `/matkusta` `/tauko` `/poissa` `/poistu`
    { "**" }Sinä:** `/pelini` `/asetukset` `/ilmoitukset` `/unohda-minut`
    { "**" }Aiemmat pelit:** `/tilastot` `/tulostaulu` `/kooste`
    { "**" }Ylläpitäjät:** `/peli uusi` `/peli aloita` `/peli tietokone` `/peli kotisäännöt` `/peli tahti` `/peli ohita` `/peli korvaa` `/peli lopeta` `/peli asetukset` `/peli luettelo`
button-commands = Kaikki komennot
help-contact = -# `/unohda-minut` poistaa tietosi. Muissa asioissa auttaa **{ $owner }**, joka ylläpitää bottia.
    .policy = Tietosuojaseloste
