## A person's settings

settings-title = ### ⚙️ Asetuksesi
settings-sleep = 🌙 Kello { $start }–{ $end } ({ $zone }) yksityisviestisi ja mainintasi odottavat, ja kellosi seisoo. Vain saman illan pelissä muut voivat silti hoputtaa sinua.
    .old-hours = ⚠️ Vuoro saa uudet ajat vain kerran. Tämä pitää entiset: { $links }
settings-no-sleep = 🌙 Et ole asettanut nukkuma-aikaa. Sen aikana viestisi odottaisivat ja kellosi seisoisi.
settings-listed =
    .yes = 🏆 Retkiesi tulokset näkyvät taulukoissa palvelimilla, joilla olet käyttänyt komentoa `/päivän-retki`.
    .no = 🏆 Retkiesi tulokset eivät näy minkään palvelimen taulukoissa.
button-listed =
    .yes = Näytä minut taulukoissa
    .no = Piilota minut taulukoista
button-sleep = Nukkuma-aika
button-no-sleep = Ei nukkuma-aikaa
refusal-too_much_sleep = Mitään ei muutettu: nukkuma-ajan pitää päättyä alkamisen jälkeen, enintään { $hours } tunnin päästä.
reply-away = 💤 Tietokone pelaa vuorosi, eikä aikasi lopu. Peli, jossa ei ole muita, odottaa sinua. Peliä, jossa se pelaa useimmat vuorosi, ei lasketa sinulle. Poissaolosi päättyy { $until } tai kun teet siirron palvelimen pelissä.
reply-away-ended = 🏳️ Muut halusivat lopettaa ja odottivat vain sinua, joten tämä peli päättyi: { $links }

## A server's settings and games

setup =
    ### ⚙️ Tämän palvelimen pelit
    - Kuka aloittaa: **{ $members ->
        [on] kuka tahansa jäsen
       *[off] vain ylläpitäjät
    }**
    - Ketjut: **{ $threads ->
        [on] kaikille peleille
       *[off] vain komennolla
    }**{ $threads ->
        [on] { "" }
       *[off] { " " }`/pelaa`
    }
    - Ketjujen paikka: { $channel }
    - Versio: **{ $edition }**
    - Kieli: **{ $language }**
    - Tahti: **{ $pace }**
setup-as-last = kuten ylläpitäjien edellisessä pelissä
setup-any-channel = kanava, jolla peli avataan
setup-results =
    .on = Päivän parhaat ja mestarit tulevat kanavalle: { $channel }
    .off = Päivän parhaat ja mestarit: **ei julkaista**
    .lost = Tuloskanava { $channel } on poistettu, joten tuloksia ei julkaista. Valitse toinen.
    .closed = En voi julkaista tuloksia kanavalla { $channel }. Salli minun nähdä se, kirjoittaa sinne ja liittää tiedostoja.
button-reset-setup = Unohda kanava ja oletukset
button-stop-results = Älä julkaise tuloksia
list-title = ### Keskeneräisiä pelejä: { $count }
list-lobby = 🪑 aulassa { $players } · isäntä { $host } · viimeksi { $when }
list-running = 🎲 pelaajia { $players } · isäntä { $host } · viimeksi { $when }
button-earlier = Edellinen
button-later = Seuraava
sleep-panel =
    .guess = 🌙 Milloin nukut? Muuta se, mikä on väärin, tai käytä arvaustani.
    .check = -# Kellosi pitäisi nyt olla **{ $now }**. Jos ei ole, valitse oikea aika.
    .start = Alkaen { $value }
    .end = Päättyen { $value }
    .time = Kello on täällä nyt { $value }
    .place = Kesäaika kuten paikassa { $value }
    .more = Lisää…
    .use = Käytä näitä aikoja
    .done = Valmis
