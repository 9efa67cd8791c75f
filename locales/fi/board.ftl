name-player = Pelaaja { $number }
# The case that answers "where to?". A place that is not listed gets a wording that needs no ending.
place-reached =
    { $id ->
        [addis_ababa] Addis Abebaan
        [ain_galaka] Ain Galakaan
        [bahr_el_ghazal] Bahr el Ghazaliin
        [cairo] Kairoon
        [canary_islands] Kanariansaarille
        [cape_guardafui] Kap Guardafuihin
        [cape_st_marie] Kap St. Marieen
        [cape_town] Kapkaupunkiin
        [cape_verde] Kap Verdeen
        [congo] Kongoon
        [dakar] Dakariin
        [dar_es_salaam] Dar es Salaamiin
        [darfur] Darfuriin
        [drakensberg] Lohikäärmevuorille
        [egypt] Egyptiin
        [gold_coast] Kultarannikolle
        [kabalo] Kabaloon
        [kandjama] Kandjamaan
        [lake_victoria] Viktoriajärvelle
        [luanda] Luandaan
        [marrakesh] Marrakechiin
        [morocco] Marokkoon
        [mozambique] Mosambikiin
        [ocomba] Ocombaan
        [omdurman] Omdurmaniin
        [sahara] Saharaan
        [sierra_leone] Sierra Leoneen
        [slave_coast] Orjarannikolle
        [st_helena] St. Helenalle
        [suakin] Suakiniin
        [tamatave] Tamataveen
        [tangier] Tangeriin
        [timbuktu] Timbuktuun
        [tripoli] Tripoliin
        [tunis] Tunisiin
        [victoria_falls] Viktorian putouksille
        [wadai] Wadaihin
        [walvis_bay] Valaskalalahteen
        [zanzibar] Sansibariin
       *[other] kohteeseen { $name }
    }
fingerprint = -# Nopan ja kiekkojen tarkistuskoodi: { $fingerprint }
secret = -# Tarkistusavain: { $secret }

## The lobby

lobby-pace = ⏳ { $pace }
lobby-seats = { "**" }Pelaajia: { $taken }** (mukaan mahtuu { $least }–{ $most })
lobby-small-print = -# Kun liityt, saat vuorostasi yksityisviestin. Paina Asetukset, jos et halua viestejä tai haluat tuoda vieraan.
    .solo = -# Lisää vieraiksi ne, jotka pelaavat samalla puhelimella. Tietokonepelaajat ja kotisäännöt löytyvät Asetuksista.
button-join = Liity: { $place }
button-leave = Poistu
button-dms = Viestit päälle tai pois
button-rules = Säännöt
button-computer-easy = Lisää tietokonepelaaja (helppo)
button-computer-hard = Lisää tietokonepelaaja (vaikea)
button-dismiss = Poista tietokonepelaaja
button-start = Aloita

## The story

opening-how-to-win = 🧭 Käännä kiekkoja ❓, löydä **timantti** ja tuo se Kairoon tai Tangeriin.
opening-throws = 🎲 { $throws }: **{ $name }** aloittaa.
deed-threw-try = heitti kiekosta { $die }
deed-threw-escape = heitti { $die } päästäkseen pois
deed-embarked = osti laivalipun ({ $fare })
deed-embarked-free = nousi laivaan ilmaiseksi
deed-worked = jätti vuoron väliin saadakseen ilmaisen laivamatkan
deed-flew = lensi { $place } ({ $fare })
deed-road-to = käveli { $place }
deed-road-towards = käveli { $place } päin
deed-sea-to = purjehti { $place }
deed-sea-towards = purjehti { $place } päin
deed-rewarded = sai ensimmäisenä saapujana { $prize } 🎁
deed-paid = maksoi { $price }
deed-passed = jätti kiekon kääntämättä
deed-threw-move = heitti { $die }
deed-turned = käänsi kiekon { $where }
found-diamond = timantti
found-ruby = rubiini
found-emerald = smaragdi
found-topaz = topaasi
found-blank = tyhjä
found-visa = viisumi
found-horseshoe = hevosenkenkä
outcome-gem = { $gem }, +{ $gain }!
outcome-gem-doubled = { $gem }, täällä tuplahintaan, +{ $gain }!
outcome-robbed = rosvo vei kaikki rahat ({ $loss })!
outcome-nothing-to-rob = rosvo, mutta vietävää ei ollut.
outcome-void = { $found }. Se kelpaa vasta, kun timantti on löytynyt, joten tämä on arvoton.
    .again = { $found }, liian aikaisin.
outcome-no-luck = ei onnistunut.
outcome-escaped = vihdoin vapaa!
outcome-sandstorm =
    hiekkamyrsky! 🌪️ { $ambush ->
        [hold] Pois pääsee ykkösellä tai kakkosella.
       *[miss] Seuraava vuoro jää väliin.
    }
outcome-pirates =
    merirosvoja! 🏴‍☠️ { $ambush ->
        [hold] Pois pääsee ykkösellä tai kakkosella.
       *[miss] Seuraava vuoro jää väliin.
    }
outcome-spared = rosvo, joka ei vie mitään etumatkan saaneelta.
outcome-spare-visa = { $found }, joten muille jää yksi vähemmän.
outcome-cannot-pay = rahat eivät riitä kiekkoon, mutta sitä saa yrittää nopalla ensi vuorolla.
story-diamond = ## 💎 { $name } löysi timantin!
story-visa =
    ### { $visa ->
        [horseshoe] 🍀 { $name } löysi hevosenkengän
       *[visa] 🛂 { $name } sai kelvollisen viisumin
    } ja voittaa, jos ehtii ensin kotiin!
story-detained =
    🤒 { $name } saa kuumeen ja lepää { $turns ->
        [one] yhden vuoron
       *[other] { $turns } vuoroa
    }.
story-missed = { $player } joutui jättämään vuoron väliin.
story-race =
    { $visas ->
        [0] Kilpajuoksu kotiin on alkanut.
       *[other]
            Kilpajuoksu kotiin on alkanut, ja nyt myös { $visa ->
                [horseshoe] hevosenkengällä
               *[visa] viisumilla
            } voi voittaa.
    }
story-stole = ## 💎 { $name } varasti timantin pelaajalta { $victim }!
note-left = 👋 { $name } poistui, ja tietokone otti paikan.
    .freed = 👋 { $name } poistui.
note-kicked = 👋 { $by } poisti pelaajan { $name } pelistä, ja tietokone sai paikan.
    .freed = 👋 { $by } poisti pelaajan { $name } pelistä.
note-timed-out =
    ⏰ { $actor ->
        [person] { $name } ei ehtinyt ajoissa, joten { $by } antoi tietokoneen pelata vuoron.
       *[nobody] { $name } ei ehtinyt ajoissa, joten tietokone pelasi vuoron.
    }
note-skipped = ⏭️ { $by } antoi tietokoneen pelata tämän vuoron pelaajan { $name } puolesta.

## How things stand

call-beginning = { $player }, on sinun vuorosi.
call-held = { $player }, on sinun vuorosi. Vapaudut ykkösellä tai kakkosella.
call-moving = { $player }, heitit 🎲 **{ $steps }**. Minne mennään?
call-drifting = { $player }, ilmainen matka vie { $steps } askelta. Minne mennään?
call-ruled-out = Timantti ei voi olla tämän kiekon alla.
    .compass = Timantti ei voi olla tämän kiekon alla, mutta saat siitä nuolen.
call-arrived = { $player }, käännätkö kiekon { $where }?
call-near = lähin paikka { $place }, { $steps }
standing-next = -# Seuraavaksi: { $names }
standing-away = -# 💤 Tietokone pelaa näiden puolesta: { $names }
standing-proposal = 🏳️ Lopettamisen puolesta: { $names }. Vastaus puuttuu: { $others }.
clock-deadline = -# ⏳ Aika loppuu { $when }
    .by-itself = -# ⏳ Se pelaa vuoron itsestään { $when }
clock-hurry = -# ⏳ Muut voivat hoputtaa vuoroa { $when }
button-map = Kartta
button-back = Olen palannut

## Choices

choice-walk = Kävele
choice-throw-first = { $way }: heitä ensin ja valitse sitten
choice-sail = Laiva ({ $fare })
choice-sail-free = Laiva (ilmainen)
choice-sail-on = Jatka laivalla
choice-sail-slowly = Laiva (ilmainen, { $steps } askelta/vuoro)
choice-work = Odota vuoro, laiva on ilmainen
    .later = Myöhempi laiva on ilmainen, kun odotat vuoron
choice-via = { $goal }: laivalla { $port } ja sieltä eteenpäin
choice-exact = { $goal }: kävellen tarvitaan tasaluku, joten laiva on nopeampi (satama: { $port })
choice-to-airport = Nopein reitti vie { $place } ja jatkuu lentäen
    .flight = Nopein reitti alkaa lennolla { $place }
choice-carrier = Timantti
choice-leave = Vain saapuminen lasketaan, joten lähde pois ja palaa
choice-fly = Lennä { $place }
choice-pay = Maksa { $price } ja käännä
choice-try = Yritä nopalla (4, 5 tai 6)
choice-pass = Jätä kääntämättä
choice-escape = Yritä vapautua
choice-towards = { $place } päin{ $sign } { $left }
choice-then = { $place }, sitten { $then }
choice-left = { $steps } jäljellä
choice-win = 🏆 { $place }, voitto!
flag-sandstorm = ⚠️ hiekkamyrsky
flag-pirates = ⚠️ merirosvot
flag-steals = 💎 varasta!
flag-loses-passage = ⚠️ menetät matkan:

## The end

ending-won =
    ## 🏆 { $name } voitti!
    Toi { $carries ->
       *[diamond] timantin
        [visa] viisumin
        [horseshoe] hevosenkengän
    } { $home }. 🎉
ending-stopped = 🛑 Peli päättyi ilman voittajaa.
ending-agreed = 🏳️ Kaikki paikalla olleet pelaajat halusivat lopettaa, joten peli päättyi.
ending-deserted = 🛑 Pelissä ei ole enää ihmisiä, joten se on ohi.
ending-idle = 🛑 Kukaan ei ole käynyt täällä pitkään aikaan, joten peli on suljettu.
    .lobby = 🛑 Peli ei alkanut, joten sen aula on suljettu.
ending-channel-gone = 🛑 Pelin kanava poistettiin, joten peli on ohi.
ending-damaged = 🛑 Tallennettua peliä ei voitu lukea, ja se lopetettiin. Kanava on vapaa uudelle pelille.
button-rematch = Uusintaottelu
button-record = Pelin pöytäkirja
button-undo = Kumoa
    .named = Kumoa: { $name }
button-where = Missä?
button-signs = Merkit
replay = 🎞️ Koko matka: mukana { $players }, voittajana { $name }
    .alt = Animaatio koko pelistä: nappulat matkaavat, kiekot kääntyvät ja voittaja kiiruhtaa kotiin.
race-runner =
    { $carries ->
       *[diamond] 💎 **{ $name }**, timantti hallussa
        [visa] 🛂 **{ $name }**, viisumi hallussa
        [horseshoe] 🍀 **{ $name }**, hevosenkenkä hallussa
    }: { $distance }
race-visas =
    { $visa ->
        [horseshoe] Hevosenkenkiä
       *[visa] Viisumeita
    } jäljellä: { $count }
choice-near = lähellä: { $place }
choice-more = Lisää pysähdyspaikkoja…
    .ways = Heitä ensin tai mene muualle…

## A marker's moment. Each is one short sentence, and serves as alt text too.

reveal-found =
    .diamond = timantin
    .ruby = rubiinin
    .emerald = smaragdin
    .topaz = topaasin
    .blank = tyhjän
    .robber = rosvon
    .visa = viisumin
    .horseshoe = hevosenkengän
reveal-turning = { $name } kääntää kiekon…
    .tried = 🎲 { $name } heitti { $die } ja kääntää kiekon…
reveal-no-luck = { $name } heitti { $die }: ei onnea tällä kertaa.
reveal-escaped = { $name } heitti { $die } ja on vapaa!
reveal-stole = { $name } varasti timantin, jota { $victim } kantoi!
reveal-diamond = { $name } löysi timantin!
reveal-gem = { $name } löysi { $found }: { $sum }!
reveal-robbed = { $name } kohtasi rosvon ja menetti { $sum }!
reveal-not-robbed = { $name } kohtasi rosvon mutta ei menettänyt mitään.
reveal-visa = { $name } löysi { $found } ja voi voittaa sillä!
reveal-early = { $name } löysi { $found }, mutta liian aikaisin.
reveal-spare = { $name } löysi { $found }, jota muut eivät enää saa.
reveal-blank = { $name } käänsi tyhjän kiekon.
reveal-fever = { $name } käänsi tyhjän kiekon ja sai kuumeen.
