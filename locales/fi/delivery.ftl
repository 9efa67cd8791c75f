welcome =
    💎 Hei! Toin mukanani **Afrikan tähden**: etsi timantti Afrikasta ja kiiruhda sen kanssa kotiin.
    Kokeile ensin { $daily }: se vie kolme minuuttia.
    Ylläpitäjä avaa pelin komennolla { $new }, ja kuka tahansa voi pelata tietokonetta vastaan komennolla { $solo }. { $help } kertoo lisää.

file-refused = Discord ei juuri nyt anna minun lähettää tänne tiedostoja, joten liite puuttuu.
picture-not-drawn = En tällä kertaa saanut kuvaa piirrettyä. Painikkeet toimivat tavalliseen tapaan.
reply-bare = Sain tästä vastauksesta vain tekstin perille Discordiin. Yritä uudelleen, ja jos se ei auta, kerro botin ylläpitäjälle.
reply-lost = En saanut vastaustani perille Discordiin. Pyyntösi on silti voitu toteuttaa, joten tarkista se ennen kuin yrität uudelleen.
form-not-opened = En saanut Discordia avaamaan lomaketta. Yritä uudelleen, ja jos se ei auta, kerro botin ylläpitäjälle.

refusal-no_bot = Komentoni ovat tällä palvelimella, mutta en ole sen jäsen enkä voi näyttää pelilautaa. Ylläpitäjä voi [lisätä minut tästä linkistä](<{ $link }>).
reply-lobby-refused = Discord ei anna minun kirjoittaa tänne, joten peliä ei avattu. { $cure } Yritä sitten uudelleen.
reply-board-refused = Se on tallennettu, mutta Discord ei anna minun näyttää pelilautaa. { $cure } Kello on pysäytetty, ja `/lauta` tuo laudan takaisin.
reply-channel-gone = Pelin kanava tai ketju on poistettu, joten peli on päättynyt.
cure-private-thread = Ketju on yksityinen: mainitse { $bot } ketjun viestissä, niin pääsen mukaan.
cure-locked-thread = Ketju on lukittu: pyydä valvojaa avaamaan se.
cure-permissions = Pyydä ylläpitäjää tarkistamaan, että saan nähdä kanavan, kirjoittaa sinne ja liittää tiedostoja eikä jäähy estä minua.
cure-thread-permissions = Pyydä ylläpitäjää tarkistamaan, että saan luoda julkisia ketjuja ja kirjoittaa niihin.
cure-dms = Salli yksityisviestit palvelimelta, jolla olemme molemmat.
cure-thread-name = Nimi ”{ $name }” ei kelvannut: kysy ylläpitäjältä, estääkö jokin AutoMod-sääntö sen.
cure-automod = AutoMod esti viestini: pyydä ylläpitäjää tarkistamaan palvelimen AutoMod-säännöt.
cure-unknown = Vastaus oli virhe { $code }: jos se toistuu, kerro botin ylläpitäjälle.
permission-connect = Yhdistä
