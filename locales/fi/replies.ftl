reply-joined = Olet mukana. 🔔 Kun liityt, saat vuorostasi yksityisviestin. Voit muuttaa sen tässä.
reply-joined-quietly = Olet mukana. 🔕 Yksityisviestisi ovat pois päältä, joten sinut vain mainitaan kanavalla.
reply-back = 👋 Tervetuloa takaisin! Pelaat taas omat vuorosi.
    .plain = 👋 Tervetuloa takaisin! Et ole enää poissa.
reply-done = ✅ Valmis: { $link }
reply-hint = 💡 Vihje: **{ $choice }**
    .heading = 💡 Vihje: ota suunnaksi **{ $choice }**
reply-map = 🗺️ Koko kartta
reply-solo = 🎲 Pelisi on alkanut yksityisviesteissä: { $link }
reply-solo-again = Sinulla on jo yksinpeli: { $link }. Siellä `/poistu` lopettaa sen.
reply-record =
    📜 Pelin pöytäkirja. Jokainen, joka on asentanut Diamantenin, voi tarkistaa nopan ja kiekot:
    ```
    diamanten verify { $filename } --fingerprint { $fingerprint }
    ```
    Vertaa tarkistuskoodia siihen, joka julkaistiin pelin alussa.
reply-forgotten = Valmis. Luovuit paikoistasi, ja tunnuksesi, nimesi, asetuksesi ja tilastosi on poistettu.
reply-dms-closed = 🔕 En voinut lähettää sinulle yksityisviestiä, joten lakkasin yrittämästä. Jos haluat niitä, salli yksityisviestit tältä palvelimelta ja käytä komentoa `/ilmoitukset`.
reply-not-shown = Se on tallennettu, mutta en juuri nyt saanut pelilautaa päivitettyä. Yritän uudelleen, ja `/lauta` yrittää heti.
reply-error = Jokin meni vikaan, ja se on kirjattu lokiin. `/lauta` näyttää pelin tilanteen.
reply-old-button = En enää tunne tuota painiketta. Käytä uusimman pelilaudan painikkeita: { $link }
button-cancel = Peruuta
confirm-end = Lopetetaanko peli kaikilta, ilman voittajaa?
    .yes = Lopeta peli
confirm-leave = Poistutko pelistä? Tietokone saa paikkasi ja kaiken, mitä sinulla on.
    .yes = Poistu pelistä
    .loss = Jos poistut, se lasketaan tappioksi.
confirm-leave-last = Poistutko lopullisesti? Muita ihmisiä ei ole pelissä, joten peli päättyy.
    .yes = Poistu ja lopeta peli
confirm-forget = Sinä ja vieraasi poistutte kaikista peleistä, ja tunnuksesi, nimesi, asetuksesi, matkasi, tilastosi, mestaruutesi, vieraidesi nimet, yksinpelisi ja retkesi poistetaan. Tätä ei voi perua. Discordiin jo lähetetyt viestit jäävät sinne.
    .yes = Unohda minut
confirm-leave-solo = Lopetetaanko tämä peli?
    .yes = Lopeta peli

## Refusals

refusal-no_game = Täällä ei ole peliä. `/ohje` kertoo, miten peli aloitetaan. `/päivän-retki` avaa oman retkesi, jota pelataan painikkeilla.
    .dm = Sinulla ei ole täällä peliä. `/pelini` näyttää linkit palvelinten peleihin, `/yksinpeli` aloittaa pelin täällä ja `/päivän-retki` avaa retkesi, jota pelataan painikkeilla.
refusal-channel_taken = Täällä on jo peli. `/lauta` näyttää sen. Käytä toiseen peliin toista kanavaa tai ketjua.
    .dm = Sinulla on jo yksinpeli. `/lauta` näyttää sen, ja `/poistu` lopettaa sen.
refusal-unknown_button = Tuo painike ei kuulu tämän kanavan peliin. `/lauta` näyttää nykyisen pelin.
refusal-old_button = En enää tunne tuota painiketta, joten se ei tehnyt mitään. `/ohje` kertoo, mitä voit tehdä.
refusal-damaged = Tallennettua peliä ei voi lukea. Isäntä tai ylläpitäjä voi vapauttaa kanavan komennolla `/peli lopeta`. Yksinpelissä käytä komentoa `/poistu`.
refusal-not_saved = En päässyt tietokantaani, joten sitä ei tehty eikä mikään muuttunut. Yritä hetken päästä uudelleen.
refusal-not_host = Vain pelin isäntä tai joku, jolla on oikeus Hallinnoi palvelinta, voi tehdä sen. Pyydä heiltä.
refusal-not_referee = Tulostauluun laskettavassa pelissä ei ole pomoa: kun se on alkanut, vain joku, jolla on oikeus Hallinnoi palvelinta, voi tehdä sen palvelimella. Kello hoitaa viivyttelijät, ja jokainen pelaaja voi ehdottaa lopettamista kohdasta **Lisää**.
refusal-no_proposal = Kukaan ei nyt ehdota lopettamista, joten peli jatkuu.
refusal-not_started = Peli ei ole vielä alkanut. Ota paikka komennolla `/liity`, niin isäntä aloittaa pelin.
    .seated = Peli ei ole vielä alkanut. Olet mukana, joten odota vain, että isäntä aloittaa sen.
refusal-already_started = Peli on jo alkanut. Liity seuraavaan, tai valitse sillä välin `/yksinpeli`.
    .seated = Peli on jo alkanut, ja olet mukana. Paikkoja ja sääntöjä ei voi enää muuttaa.
refusal-game_over = Se peli on ohi. Viimeisen viestin Uusintaottelu avaa uuden.
    .dm = Se peli on ohi. `/yksinpeli` aloittaa uuden.
refusal-not_over = Pöytäkirjassa on pelin tarkistusavain, joten sen saa vasta pelin päätyttyä.
refusal-table_full = Pöytä on täynnä: kaikki { $most } paikkaa on varattu. Odota paikkaa, tai valitse `/yksinpeli`.
refusal-already_seated = Olet jo mukana, ja lähtöpaikkasi on { $place }.
refusal-too_few = Peliin tarvitaan vähintään { $least } pelaajaa. Odota, että joku liittyy, tai lisää tietokone.
refusal-no_human = Peliin tarvitaan vähintään yksi ihminen. Liity ensin painikkeella tai komennolla `/liity`.
refusal-no_computer = Poistettavaa tietokonepelaajaa ei ole.
refusal-not_seated = Et ole mukana tässä pelissä. Liity seuraavaan, tai valitse sillä välin `/yksinpeli`.
    .lobby = Et ole mukana tässä pelissä. Ota ensin paikka.
    .open = Et ole mukana tässä pelissä, mutta tietokoneella on ihmiseltä jäänyt paikka.
refusal-not_a_player = Hänellä ei ole paikkaa tässä pelissä. Valitse joku pelaajista.
refusal-not_your_turn = Nyt ei ole sinun vuorosi: { $name } pelaa. Sinut mainitaan, kun vuorosi tulee.
refusal-stale_button = Tuo painike on vanha: peli on edennyt, ja { $name } pelaa. Käytä uusinta pelilautaa tai komentoa `/lauta`.
    .own = Tuo painike on vanha: peli on edennyt. On sinun vuorosi, joten käytä uusinta pelilautaa.
refusal-too_early = Peli eteni, kun komentosi oli matkalla, joten en käyttänyt sitä. Katso pelilautaa ja lähetä komento uudelleen.
refusal-which_throw = Mitä varten heität? Valinta tehdään ennen heittoa.
refusal-nothing_to_throw = Tässä ei ole mitään, mitä varten heittää.
refusal-must_move = Olet jo lähtenyt matkaan, joten valitse kohde.
refusal-must_decide = Päätä ensin kiekosta, jolle saavuit.
refusal-must_escape = Olet jumissa, kunnes heität ykkösen tai kakkosen.
refusal-must_set_off = Vielä ei ole minne siirtyä. Lähde ensin matkaan.
refusal-not_held = Mikään ei pidättele sinua.
refusal-no_road = Täältä ei lähde tietä.
refusal-no_port = Et ole satamassa.
refusal-no_airport = Täältä ei lähde lentoja.
refusal-no_flight = En tiedä, mitä lentoa tarkoitat, tai sinne ei ole lentoa.
refusal-no_destination = En tiedä, minne tarkoitat, tai tällä heitolla ei pääse sinne.
refusal-no_heading = Se suunta ei ole nyt tarjolla.
refusal-no_marker = Tässä ei ole kääntämätöntä kiekkoa.
refusal-no_try_yet = Tässä versiossa kiekkoa saa yrittää nopalla vasta saapumista seuraavalla vuorolla.
refusal-no_need_to_work = Sinun ei tarvitse ansaita matkaa.
refusal-no_standing_still = Paikalleen ei voi jäädä: voit jättää vain kiekon, jolle juuri saavuit.
refusal-no_money_to_pay = Kiekon kääntäminen maksaa { $price }, ja sinulla on { $money }.
refusal-no_money_to_sail = Lippu maksaa { $sea_fare }, ja sinulla on { $money }.
refusal-no_money_to_fly = Lento maksaa { $air_fare }, ja sinulla on { $money }.
refusal-no_replay = Täällä ei ole vielä voitettu yhtään peliä. Jos pelillä on oma ketju, sen kooste on siellä.
refusal-dms_closed = Yksinpeli pelataan yksityisviesteissä, enkä voi kirjoittaa sinulle. Salli yksityisviestit tältä palvelimelta ja yritä uudelleen.
refusal-missing_permissions =
    Minulta { $count ->
        [one] puuttuu täällä oikeus
       *[other] puuttuvat täällä oikeudet
    } { $names }. Pyydä ylläpitäjää korjaamaan asia ja yritä uudelleen. Mitään ei ole menetetty.
refusal-too_fast = Liian monta pyyntöä. Yritä uudelleen { $seconds } sekunnin kuluttua.
refusal-restarting = Käynnistyn juuri uudelleen, joten sitä ei tehty. Yritä minuutin päästä uudelleen.
refusal-discord_failed = Discord ei juuri nyt päästänyt sitä läpi. Yritä hetken päästä uudelleen.
refusal-instead = Nyt voit käyttää komentoa { $commands } tai painaa:
refusal-no_undo = Kumottavaa ei ole. Voit perua vain valitsemasi kohteen tai lennon, ennen kuin noppaa heitetään tai kiekko käännetään.
permission-view_channel = Näytä kanava
permission-send_messages = Lähetä viestejä
permission-send_messages_in_threads = Lähetä viestejä ketjuissa
permission-attach_files = Liitä tiedostoja

## DMs

dm-turn = 🎲 **On sinun vuorosi** Afrikan tähdessä!
dm-reminder = ⏳ **On yhä sinun vuorosi** Afrikan tähdessä.
dm-timed-out = ⏰ **Aikasi loppui** Afrikan tähdessä.
dm-ended = 🏁 **Afrikan tähti -pelisi on päättynyt.**
dm-seat-kept = Paikka on yhä sinun.
dm-autopilot = Paikka on yhä sinun, mutta tietokone pelaa sitä, kunnes painat ”Olen palannut”.
dm-link = { "[" }pöytään]({ $link })

## Lists

games-daily = 🧭 Retkesi on kesken: `/päivän-retki` jatkaa sitä.
games-none = Sinulla ei ole keskeneräisiä pelejä. `/yksinpeli` aloittaa sellaisen heti.
games-title = ### Pelisi
games-your-turn = 🎲 **Sinun vuorosi**
games-waiting = ⏳ Vuorossa { $name }
games-lobby = 🪑 Aulassa
games-more = …ja { $count } lisää.
stats-none = { $name } ei ole vielä pelannut peliä loppuun tällä palvelimella.
stats =
    ### 📊 { $name }
    Pelejä: **{ $games }**
    Voittoja: **{ $wins }**
    Löydettyjä timantteja: **{ $diamonds }**
    Ryöstetty (kertaa): **{ $robbed }**
    Nopein voitto: { $fastest ->
        [0] ei vielä
       *[other] **{ $fastest } vuoroa**
    }
leaderboard-figures =
    { $wins }, { $games ->
        [one] 1 peli
       *[other] { $games } peliä
    } ({ $rate } %)
leaderboard-wins =
    { $count ->
        [one] 1 voitto
       *[other] { $count } voittoa
    }
leaderboard-days =
    { $count ->
        [one] 1 päivä
       *[other] { $count } päivää
    }
leaderboard-not-home = ei pisteitä
leaderboard-champions = ### Mestarit
podium-title = ## 🧭 Päivän retki { $day }
podium-empty = Kukaan ei saanut timanttia kotiin.
podium-guide =
    { $turns ->
        [0] Opas ei päässyt kotiin
       *[other] Opas tarvitsi { $turns } vuoroa
    }: { $route }
podium-guides-name = Opas
champions-title = ## 👑 Kuukauden { $month } mestarit
champions-of =
    .games = Pelit: { $names }
    .daily = Päivän retki: { $names }
leaderboard-small-print =
    .games = -# Vain vähintään kahden ihmisen pelit ilman vieraita ja etumatkaa lasketaan. Poistuminen on tappio.
    .daily = -# Kuukauden tulos on { $days } parhaan päivän summa. Päivät ja kuukaudet vaihtuvat UTC-ajassa.
leaderboard-none =
    .games = Sinä aikana ei pelattu loppuun yhtään vähintään kahden ihmisen peliä.
    .daily = Kukaan täällä ei ole pelannut retkeä loppuun sinä aikana. `/päivän-retki` avaa tämän päivän retken.
leaderboard-title =
    .today =
        ### 🏆 { $contest ->
            [daily] Päivän retki
           *[games] Pelit
        }: tänään
    .month =
        ### 🏆 { $contest ->
            [daily] Päivän retki
           *[games] Pelit
        }: tässä kuussa
    .last_month =
        ### 🏆 { $contest ->
            [daily] Päivän retki
           *[games] Pelit
        }: viime kuussa
    .all =
        ### 🏆 { $contest ->
            [daily] Päivän retki
           *[games] Pelit
        }: kaikki ajat
games-hosting = 🪑 Oma aulasi
games-away = 💤 Tietokone pelaa puolestasi. Poissaolosi päättyy { $until }.
games-solo = Yksinpelisi

## Threads, guests, seats and the clock

which-game = Mitä peliä tarkoitat?
    .daily = Päivän retki
    .buttons = Komento ei tehnyt mitään: retkeä pelataan painikkeilla.
    .new = Uusi peli täällä
which-seat = Ketä pelaajaa tarkoitat?
button-next-game = Seuraava peli
dm-kicked = 👋 Sinut on poistettu Afrikan tähti -pelistä. Sitä ei lasketa tilastoihisi.
    .loss = 👋 Sinut on poistettu Afrikan tähti -pelistä. Koska olit itse poistanut vastustajan, se lasketaan tappioksi.
reply-none-waiting = Mikään peli ei odota sinua juuri nyt.
reply-none-fits = Sitä ei voi nyt tehdä missään pelissäsi.
reply-opened = 🎲 Pelisi on avattu: { $link }
reply-joined-thread = Olet mukana. Peliä pelataan täällä: { $link }
reply-paused = ⏸️ Kello on pysäytetty enintään tunniksi.
reply-plays-on = ▶️ Peli jatkuu.
reply-plays-out = 🤖 Tietokone pelaa loput vuorosi. Olet yhä mukana ja kuulet, miten peli päättyy.
reply-seat-taken = 🪑 Paikka on sinun, ja `/asetukset` säätää sitä koskevat viestisi. Koska se vaihtoi omistajaa, sitä ei lasketa kenenkään tilastoihin.
reply-seat-asked = 🪑 Kysyin isännältä. Jos saat paikan, saat vuorostasi yksityisviestin, ellet kiellä sitä komennolla `/asetukset`.
confirm-end-loss = Lopetetaanko peli kaikilta? Pelaat itse, ja timantti on löytynyt tai olet poistanut vastustajan, joten **se lasketaan sinulle tappioksi**.
    .yes = Lopeta ja ota tappio
confirm-stop = Lopetetaanko peli tähän? Suostumus tarvitaan myös näiltä: { $others }.
    .last = Lopetetaanko peli tähän? Muiden suostumusta ei tarvita, joten peli päättyy heti.
    .free = Sitä ei silloin lasketa mihinkään.
    .loss = Olet poistanut vastustajan, joten **se lasketaan sinulle tappioksi**.
    .yes = Kyllä, lopetetaan
refusal-not_your_seat = Se paikka ei ole sinun.
refusal-can_still_win = Voit yhä voittaa! Komennolla `/matkusta` tai `/poissa` botti pelaa vuorosi.
refusal-no_clock = Tässä pelissä ei ole aikarajaa, joten kelloa ei tarvitse pysäyttää.
refusal-already_paused = Kello on jo pysäytetty.
refusal-not_paused = Kello käy jo.
refusal-bad_name = Vieraan nimessä pitää olla 1–{ $longest } näkyvää merkkiä.
refusal-name_taken = Jollakulla pöydässä on jo se nimi. Valitse toinen.
refusal-did_not_play = Uusintaottelu on niille, jotka pelasivat. `/ohje` kertoo, miten aloitat oman pelin.
refusal-rematch_open = Uusintaottelu on jo avattu: { $link }
refusal-no_open_seat = Sinulle ei ole otettavaa paikkaa: sinulla on jo paikka, tai tietokoneella ei ole ihmiseltä jäänyttä paikkaa.
refusal-already_asked = Olet jo kysynyt. Isäntä ei ole vielä vastannut.
refusal-declined = Isäntä on kieltäytynyt tämän pelin osalta.
refusal-no_request = Pyyntöön on jo vastattu, tai paikka on otettu.
refusal-not_admin = Vain joku, jolla on oikeus Hallinnoi palvelinta, voi tehdä sen.
refusal-members_off = Tällä palvelimella pelejä aloittavat vain ylläpitäjät, joilla on oikeus Hallinnoi palvelinta. He voivat muuttaa sen komennolla `/peli asetukset`. Sillä välin voit valita `/yksinpeli`.
refusal-too_many_games = Isännöit palvelimella jo { $limit } keskeneräistä peliä. Pelaa loppuun tai lopeta ensin yksi: `/pelini` näyttää linkit.
refusal-no_threads_here = En voi aloittaa siellä ketjua: kanava on poistettu, tai siinä ei voi olla ketjuja. Käytä tekstikanavaa tai pyydä ylläpitäjää valitsemaan kanava komennolla `/peli asetukset`.
refusal-hidden_channel = Palvelimen pelit ovat kanavalla, jota et näe. Pyydä ylläpitäjältä pääsy sinne.
refusal-no_thread_permission =
    Ketjua varten tarvitsen { $count ->
        [one] oikeuden
       *[other] oikeudet
    } { $names } kanavalla { $channel }. Pyydä sitä ylläpitäjältä ja yritä uudelleen.
refusal-too_many_threads = Discord ei juuri nyt salli täällä lisää ketjuja, joten peliä ei avattu. Yritä muutaman minuutin päästä tai pyydä valvojaa sulkemaan vanhoja ketjuja.
refusal-thread_refused = Discord ei antanut minun aloittaa ketjua, joten peliä ei avattu. { $cure }
refusal-no_free_tag = Kanavan { $channel } julkaisuilla on oltava tunniste, enkä löytänyt sellaista, jota kaikki saavat käyttää. Pyydä ylläpitäjää lisäämään tunniste, joka ei ole vain valvojille, tai poistamaan tunnistepakko.
refusal-solo_refused = Discord ei anna minun näyttää pelilautaa yksityisviesteissämme. { $cure }
permission-create_public_threads = Luo julkisia ketjuja
permission-read_message_history = Lue viestihistoriaa
reply-left = 👋 Selvä. Paikasta on luovuttu.
reply-left-out = Ilman paikkaa jäi { $names }: pöytä on täynnä, tai nimi on jo jollakulla.
reply-kicked-rival = Poistit vastustajan. Siksi voittosi ei näy tulostaulussa, ja saat tappion, jos peli jää ilman voittajaa.
dm-seat =
    .granted = 🪑 **Sait paikan** Afrikan tähdessä. Koska paikka on vaihtanut pelaajaa, sitä ei lasketa kenenkään tilastoihin.
    .declined = 🪑 Isäntä vastasi paikkapyyntöösi kieltävästi.
    .lapsed = 🪑 Pyytämäsi paikka ei ole enää vapaana.
refusal-pause_used = Tällä vuorolla on jo ollut tauko. Seuraavalla vuorolla voi pitää uuden.
refusal-not_overdue = Pelaajalla on vielä aikaa tähän vuoroon.
refusal-own_turn = Tuo painike on muita varten. Nyt on sinun vuorosi, joten pelaa se.
refusal-was_kicked = Sinut poistettiin pelistä, joten et voi liittyä siihen etkä sen uusintaan.
refusal-unconfirmed = Se on vahvistettava ensin.
refusal-only_in_server = Paikan voi ottaa vain pöydässä: { $link }
dm-seat-wanted = 🪑 Joku on pyytänyt paikkaa ja odottaa vastaustasi.
refusal-pace_too_short = Se tahti päättäisi tämän vuoron varoittamatta. Vaihda se, kun vuoro on ohi.
refusal-pawn_taken = Joku muu on valinnut sen pelinappulan.
refusal-undo_not_yours = Vain { $seat } voi perua sen siirron.
refusal-undo_overtaken = On myöhäistä kumota: { $seat } on pelannut sen jälkeen.
refusal-undo_theft = Se siirto vei timantin, eikä varkautta voi kumota.
refusal-undo_used = Olet jo kerran perunut sen vuoron lopun.
refusal-undo_too_late = Se vuoro on ohi. Valitsemasi siirron voi kumota minuutin ajan, eikä tätä voi enää kumota.
dm-rival-can-win = 🏁 **{ $name } voi nyt voittaa.** Matkasi jatkuu, ellet muuta sitä.
    .ping = 🏁 { $name } voi nyt voittaa.
refusal-rematch_in_server = En voi avata uusintaottelua täältä. Paina Uusintaottelu palvelimella: { $link }
