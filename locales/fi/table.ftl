## The lobby, and its card

lobby-guest = vieras ({ $keeper })
lobby-host = { $host } on isäntä ja aloittaa pelin.
lobby-full = 🔔 { $host }, pöytä on täynnä! Kuka tahansa pelaaja voi painaa Aloita.
lobby-invited = 🔁 Kutsutut seuraavaan peliin: { $names }
    .plain = ✉️ Kutsutut: { $names }
line-house-rules = 📜 Kotisäännöt: { $names }
line-head-starts = ⏩ Etumatka: { $names }
house-far_diamond = Kaukainen timantti
    .about = Timantti ei ole koskaan lähellä kotikaupunkia
house-stealing = Varastaminen
    .about = Pysähdy timantin haltijan kohdalle, niin saat sen
house-exact_throw = Tasaluku
    .about = Maalla saa pysähtyä kesken vain kääntämättömälle kiekolle
head-start-about = Kolminkertaiset rahat, eikä rosvo vie mitään
card-small-print = -# Peliä pelataan ketjussa. Kun liityt, saat vuorostasi yksityisviestin, ellet kiellä sitä komennolla `/asetukset`.
card-playing = 🎲 Käynnissä: { $players }
card-won = 🏆 **{ $name }** voitti!
button-accept = Olen mukana
button-guest = Lisää vieras
button-settings = Asetukset
form-guest = Vieras pöydässä
    .name = Lempinimi
    .hint = Joku vieressäsi. Sinä painat painikkeita. Kaikki näkevät tämän, joten älä käytä oikeaa nimeä.
    .start = Mistä vieras lähtee?
    .head-start = Etumatka?
answer-yes = Kyllä
answer-no = Ei

## The panels behind a board's last button

panel-lobby = ⚙️ Tuo vieras, laita yksityisviestit päälle tai pois tai lue säännöt. Isäntä valitsee loput.
panel-solo = ⚙️ Ketkä pelaavat, ja millä säännöillä?
panel-house-rules = Kotisäännöt: ei mitään
panel-head-starts = Etumatka: ei kenelläkään
panel-head-start = Etumatka: { $name }
panel-more = ⚙️ Mitä haluat tehdä?
panel-referee = -# Voit myös vaihtaa tahtia, ohittaa vuoron, poistaa pelaajan tai lopettaa pelin.
    .ranked-host = -# Isäntänä voit myös antaa kaikille lisää aikaa. Tulostauluun laskettavassa pelissä sen lyhentämiseen tarvitaan Hallinnoi palvelinta.
panel-kick = Kuka poistetaan pelistä? Hän saa tiedon siitä, ja hänen vieraansa lähtevät mukana.
    .ranked = Jos poistat vastustajan, voittosi ei näy tulostaulussa, ja peli ilman voittajaa on sinulle tappio.
panel-kick-ends = Vain { $name } ei ole suostunut lopettamaan, joten hänen poistamisensa päättää pelin.
panel-leave = Kuka poistuu?
    .last = Kuka lähtee? Tietokone jatkaa vieraan paikalla. Jos lähdette kaikki, peli päättyy.
    .running = Kuka poistuu? Tietokone saa hänen paikkansa.
    .all = Me kaikki
button-more = Lisää
button-my-settings = Omat asetukset
button-skip = Ohita tämä vuoro
button-kick = Poista pelaaja
button-end = Lopeta peli
button-stop = Ehdota lopettamista
    .answer = Lopetetaanko?
button-play-on = Jatketaan

## Seats that change hands

name-someone = Joku
name-admin = Ylläpitäjät
button-take-seat = Ota paikka
seat-wanted = 🪑 { $host }, saako **{ $name }** ottaa paikan, jolla pelaa { $seat }?
note-took-seat = 🪑 { $name } otti paikan tietokoneelta.
note-new-host = 👑 { $name } on nyt isäntä.
note-ended = 🛑 { $by } lopetti pelin.
note-conceded = 🛑 { $by } lopetti pelin ja saa siitä tappion.
note-would-stop = 🏳️ { $by } haluaisi lopettaa.
note-plays-on = ▶️ { $by } haluaa jatkaa.

## The clock

note-paused = ⏸️ { $by } pysäytti kellon.
note-resumed =
    ▶️ { $actor ->
        [person] { $by } käynnisti kellon.
       *[nobody] Tauko on ohi.
    }
note-pace-changed = ⏳ { $by } vaihtoi tahtia: { $pace }.
clock-waiting = ⏸️ Kaikki ovat poissa, joten peli odottaa, kunnes joku pelaaja palaa.
clock-paused = -# ⏸️ Kello käynnistyy taas { $when }. Siirtoja voi silti tehdä.
button-pause = Tauko
button-resume = Käynnistä kello
call-hopeless = Et voi enää voittaa: jäljellä ei ole mitään, millä voittaa. Jatka peliä tai anna tietokoneen pelata loput vuorosi.
button-play-out = Anna tietokoneen pelata

## The end

ending-diamond = 💎 Timantti oli { $where }.
uncounted =
    .no-winner = -# Ilman voittajaa peliä ei lasketa näille: { $names }.
    .loss = -# Tappio vastustajan poistamisesta tai kilpajuoksun keskeyttämisestä: { $names }.
    .changed-hands = -# Peliä ei lasketa näille, koska paikka vaihtoi omistajaa: { $names }.
    .stood-in = -# Peliä ei lasketa näille, koska tietokone pelasi yli puolet vuoroista: { $names }.
    .kicked-rival = -# Voitto ei näy tulostaulussa, koska { $names } poisti vastustajan.
decimal = { $whole },{ $tenths }
title-most_thefts =
    { "**" }Mestarivaras**: varasti timantin { $value ->
        [one] kerran
       *[other] { $value } kertaa
    }
title-most_robbed = { "**" }Eniten ryöstetty**: menetti { $value }
title-found_diamond = { "**" }Löytäjä**: käänsi timantin, joka oli kiekko numero { $value }
title-longest_journey =
    { "**" }Pisin matka**: { $value ->
        [one] 1 askel
       *[other] { $value } askelta
    }
title-unluckiest_dice = { "**" }Huonoin noppaonni**: keskimäärin { $value }
title-richest = { "**" }Rikkain**: { $value }
title-luckiest_dice = { "**" }Paras noppaonni**: keskimäärin { $value }
title-most_markers =
    { "**" }Innokkain etsijä**: käänsi { $value ->
        [one] 1 kiekon
       *[other] { $value } kiekkoa
    }
title-most_flights = { "**" }Eniten lentoja**: { $value }
title-most_steps_at_sea =
    { "**" }Merenkävijä**: { $value ->
        [one] 1 askel
       *[other] { $value } askelta
    } merellä
title-first_to_cape_town = { "**" }Ensimmäisenä Kapkaupungissa**: sai { $value }
title-most_turns_lost =
    { "**" }Kärsivällisin**: menetti { $value ->
        [one] 1 vuoron
       *[other] { $value } vuoroa
    }
title-most_gems = { "**" }Jalokivien kerääjä**: löysi { $value }
title-most_blanks = { "**" }Eniten tyhjiä**: { $value }
seat-question =
    .granted = 🪑 Paikkapyyntö hyväksyttiin.
    .declined = 🪑 Paikkapyyntö hylättiin.
    .lapsed = 🪑 Tämä paikkapyyntö ei ole enää voimassa.
lobby-anyone-starts = Kuka tahansa pelaajista voi painaa Aloita.
button-call-time = Anna tietokoneen pelata vuoro
clock-overdue = -# Muut pelaajat voivat nyt antaa tietokoneen pelata tämän vuoron.
panel-pawn = Valitse pelinappula…
pawn-0 = Sininen neliö
pawn-1 = Oranssi vinoneliö
pawn-2 = Vihreä ympyrä
pawn-3 = Violetti sydän
pawn-4 = Keltainen tähti
lobby-which-pace = ⏳ Tänä iltana vai usean päivän aikana? { $pace }.
near-home = { $turns } kotiin
near-marker =
    olisi tarvinnut { $turns } hakeakseen { $marker ->
       *[diamond] timantin
        [visa] viisumin
        [horseshoe] hevosenkengän
    } kotiin
house-compass = Kompassi
    .about = Jokainen käännetty kiekko näyttää, missä päin timantti on
button-invite = Kutsu
panel-invite = ✉️ Ketkä haluat kutsua? He saavat yhden ilmoituksen täällä.
    .menu = Valitse ihmiset…
reply-invited = ✉️ Kutsuttu: { $names }
    .shut-out = Ei kutsuttu, koska he eivät näe tätä kanavaa: { $names }
invitation = ✉️ { $names }: tervetuloa pelaamaan Afrikan tähteä. Paina Liity tämän kanavan aulassa.
finding-title = ### 🪑 Avoimet pöydät
finding-own = 🪑 Odotat jo pöydässä: { $links }
finding-empty = Ei vielä ketään
finding-small-print = -# Liittyessäsi saat yksityisviestin, kun on vuorosi, ellet kiellä sitä komennolla `/asetukset`.
button-join-table = Liity
    .host = Liity: { $name }
button-open-table = Avaa uusi pöytä
refusal-lobby_gone = Siinä pöydässä ei ole enää paikkaa sinulle. `/pelaa` etsii uudelleen.
refusal-nobody_to_invite = Ketään ei kutsuttu. Kukin kutsutaan vain kerran, sovelluksia ja pelaajia ei lainkaan, ja aulaan mahtuu { $limit } kutsua.
dm-company = 🪑 Pöydässäsi on nyt tarpeeksi pelaajia, joten voit painaa Aloita.
