list-and = { $first } ja { $last }
name-computer = Tietokone { $number }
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
fingerprint = -# Nopan ja kiekkojen sormenjälki: { $fingerprint }
secret = -# Sormenjäljen takana oleva salaisuus: { $secret }

## The lobby

lobby-pace = ⏳ Tahti: { $pace }
lobby-seats = { "**" }Pelaajia: { $taken }** (mukaan mahtuu { $least }–{ $most })
lobby-small-print = -# Kun liityt, saat vuorostasi yksityisviestin. Paina 🔔, jos et halua viestejä. Isäntä tai ylläpitäjä aloittaa pelin.
button-join = Liity: { $place }
button-leave = Poistu
button-dms = Viestit päälle tai pois
button-rules = Säännöt
button-computer-easy = Lisää helppo tietokone
button-computer-hard = Lisää vaikea tietokone
button-dismiss = Poista tietokone
button-pace = Tahti: { $pace }
button-start = Aloita

## The story

opening-how-to-win =
    🧭 Matkusta kääntämättömille kiekoille ja käännä ne. Yksi niistä on **Afrikan tähti**.
    💎 Tuo se kotiin Kairoon tai Tangeriin, niin voitat.
    🏁 Kun tähti on löytynyt, voiton voi viedä myös se, joka kääntää { $visa ->
        [horseshoe] hevosenkengän
       *[visa] viisumin
    } ja ehtii ensin kotiin.
opening-throws = 🎲 Aloitusheitot: { $throws }. **{ $name }** aloittaa.
deed-threw-walk = heitti { $die }
deed-threw-sail = heitti { $die }
deed-threw-try = yritti kääntää kiekon heitolla { $die }
deed-threw-escape = yritti vapautua heitolla { $die }
deed-embarked = osti laivalipun ({ $fare })
deed-embarked-free = nousi laivaan ilmaiseksi
deed-worked = ansaitsi työllä laivamatkan
deed-flew = lensi { $place } ({ $fare })
deed-road-to = käveli { $place }
deed-road-towards = käveli { $place } päin
deed-sea-to = purjehti { $place }
deed-sea-towards = purjehti { $place } päin
deed-rewarded = sai ensimmäisenä saapujana { $prize } 🎁
deed-paid = maksoi { $price }
deed-passed = jätti kiekon kääntämättä
found-diamond = Afrikan tähti
found-ruby = rubiini
found-emerald = smaragdi
found-topaz = topaasi
found-blank = tyhjä
found-visa = viisumi
found-horseshoe = hevosenkenkä
outcome-gem = { $gem }, +{ $gain }!
outcome-gem-doubled = { $gem }, täällä tuplahintaan, +{ $gain }!
outcome-robbed = rosvo, −{ $loss }!
outcome-nothing-to-rob = rosvo, mutta vietävää ei ollut.
outcome-void = { $found }, arvoton ennen tähden löytymistä.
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
story-diamond =
    ## 💎 { $name } löysi Afrikan tähden!
    Kilpajuoksu kotiin on alkanut, ja tästä lähtien myös { $visa ->
        [horseshoe] hevosenkengällä
       *[visa] viisumilla
    } voi voittaa.
story-visa =
    ### { $visa ->
        [horseshoe] 🍀 { $name } löysi hevosenkengän
       *[visa] 🛂 { $name } sai kelvollisen viisumin
    } ja voittaa, jos ehtii ensin kotiin!
story-detained =
    ⛓️ { $name } jää Orjarannikolle { $turns ->
        [one] yhdeksi vuoroksi
       *[other] { $turns } vuoroksi
    }.
story-missed = { $player } jätti vuoron väliin.
note-left = 👋 { $name } poistui, ja tietokone otti paikan.
note-kicked = 👋 { $name } on poissa pelistä, ja tietokone otti paikan.
note-timed-out = ⏰ { $name } ei ehtinyt ajoissa, joten tietokone pelasi vuoron.
note-skipped = ⏭️ { $name } ohitettiin, ja tietokone pelasi vuoron.

## How things stand

call-beginning = { $player }, on sinun vuorosi.
call-held = { $player }, on sinun vuorosi. Vapaudut ykkösellä tai kakkosella.
call-moving = { $player }, heitit 🎲 **{ $steps }**. Minne mennään?
call-drifting = { $player }, ilmainen matka vie { $steps } askelta. Minne mennään?
call-arrived = { $player }, käännätkö kiekon?
standing-diamond = 💎 **kantaa tähteä ja voi voittaa**
standing-visa =
    { $visa ->
        [horseshoe] 🍀 **kantaa hevosenkenkää ja voi voittaa**
       *[visa] 🛂 **kantaa viisumia ja voi voittaa**
    }
standing-given-up = 🤖
standing-away = 💤 poissa, tietokone pelaa
clock-deadline = -# ⏳ Tietokone pelaa tämän vuoron { $when }.
clock-paused = ⏸️ Aika loppui, joten peli odottaa, kunnes joku pelaajista palaa.
button-map = Koko kartta
button-back = Olen palannut

## Choices

choice-walk = Kävele (ilmaiseksi)
choice-sail = Purjehdi ({ $fare })
choice-sail-free = Purjehdi (ansaittu matka)
choice-sail-slowly = Purjehdi (ilmainen, { $steps } askelta vuorossa)
choice-sail-on = Jatka purjehdusta
choice-work = Ansaitse laivamatka (tämä vuoro)
choice-fly = Lennä { $place } ({ $fare })
choice-pay = Maksa { $price } ja käännä
choice-try = Yritä kääntää nopalla (4, 5 tai 6)
choice-pass = Jätä kääntämättä
choice-escape = Yritä vapautua
choice-towards = suunta { $place }, { $left } jäljellä
choice-via = { $heading }, reitti { $place }
flag-wins = 🏆 voitto!
flag-sandstorm = ⚠️ myrsky
flag-pirates = ⚠️ merirosvot
flag-prize = 🎁 +{ $prize }

## The end

ending-won =
    ## 🏆 { $name } voitti!
    Kotiin { $home }, mukana { $carries ->
       *[diamond] Afrikan tähti
        [visa] viisumi
        [horseshoe] hevosenkenkä
    }. 🎉
ending-stopped = 🛑 Peli lopetettiin ilman voittajaa.
ending-deserted = 🛑 Viimeinenkin pelaaja poistui, joten peli on ohi.
ending-idle = 🛑 Täällä ei ole käyty pitkään aikaan, joten peli suljettiin. Kanava on vapaa uudelle pelille.
ending-channel-gone = 🛑 Pelin kanava poistettiin, joten peli on ohi.
ending-damaged = 🛑 Tallennettua peliä ei voitu lukea, ja se lopetettiin. Kanava on vapaa uudelle pelille.
button-rematch = Uusintaottelu
button-record = Pelin pöytäkirja
replay = 🎞️ Koko matka
    .alt = Animaatio koko pelistä: nappulat matkaavat, kiekot kääntyvät ja voittaja kiiruhtaa kotiin.
