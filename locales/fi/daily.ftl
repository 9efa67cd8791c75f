# The daily expedition.

daily-idea =
    Käännä kiekkoja, seuraa kompassinuolia timantille ja tuo se kotiin.
    Kaikilla on sama kartta, samat heitot ja yksi yritys. Pisteet tulevat valinnoista, eivät tuurista.
daily-arrow-only = Painike, jossa on 🧭, vie harmaalle kiekolle nuolen takia.
daily-listed = -# Nimesi, pisteesi ja vuorosi näkyvät tämän palvelimen taulukoissa, myös muualla pelatuilta päiviltä. `/asetukset` piilottaa ne.
daily-turn = -# 🧭 Päivän retki · vuoro { $turn } · par { $par }
    .practice = -# 🧭 Harjoitus · vuoro { $turn } · par { $par }
daily-late = 🌙 Tämä on eilinen retki, joka sulkeutuu { $when }. Tämän päivän retki on vuorossa sen jälkeen.
daily-home = ## 💎 Kotona { $score } vuorossa!
daily-par = Par oli { $par }. Tästä päivästä ei saa pisteitä.
daily-sum = { $turns } vuoroa = par { $par } + { $lost } valinnoista + { $luck } huonoa tuuria. **{ $points }**
    .lucky = { $turns } vuoroa = par { $par } + { $lost } valinnoista − { $luck } hyvää tuuria. **{ $points }**
daily-points =
    { $count ->
        [one] 1 piste
       *[other] { $count } pistettä
    }
daily-practice = -# Harjoitusta ei lasketa mihinkään.
daily-out-of-turns = ## 🏜️ Timantti ei päässyt kotiin { $turns } vuorossa.
daily-too-late = ## 🌙 Sen päivän retki on päättynyt.
daily-record = 🔥 Päiviä putkessa: **{ $streak }** (yksi välipäivä kerrallaan sallitaan) · Parhaasi: **{ $best }** vuoroa
    .missed = 🔥 Tämä päivä ei pidennä putkeasi ({ $streak }). Yksi välipäivä sallitaan, joten putki jatkuu, jos pääset taas kotiin viimeistään { $when }.
daily-table = ### Tällä palvelimella
daily-turns = { $count } vuoroa
daily-next = -# Seuraava retki alkaa { $when }.
daily-shared = 🧭 **{ $name }** · päivän retki { $day }: kotona **{ $score }** vuorossa (par { $par })
    .lost = 🧭 **{ $name }** · päivän retki { $day }: ei päässyt kotiin (par { $par })
daily-share-in-dm = 📣 Kukaan muu ei näe tätä keskustelua. Kirjoita `/päivän-retki` palvelimen kanavalle ja paina siellä Jaa.
choice-run-home = Vie se kotiin
    .note = Opas vie sen kotiin nopeinta reittiä ja maksaa, mitä tarvitaan.
button-daily-play = Pelaa päivän retki
button-daily-record = Pöytäkirja
button-share = Jaa
button-why = Miksi?
button-another = Vielä yksi
button-yesterday = Eilinen
button-result = Tulos
reply-daily-record = 📜 Siirtosi ja sen päivän tarkistusavain. `diamanten verify { $filename }` tarkistaa heitot.
refusal-no_expedition = Sitä retkeä ei enää ole tallessa. `/päivän-retki` avaa tämän päivän retken.
stats-daily =
    { "**" }Päivän retki**
    Päiviä putkessa, joka sallii yhden välipäivän kerrallaan: **{ $streak }**
    Paras: **{ $best }** vuoroa
    Pariin nähden: keskimäärin **{ $mean }**, päiviä { $finished }
stats-points = Pisteitä: keskimäärin **{ $points }**
stats-solo = Yksinpelivoitot ({ $level }): **{ $wins }**/{ $games }
stats-own-none = Sinulla ei ole vielä tulosta yksinpelistä tai retkeltä. `/päivän-retki` avaa tämän päivän retken.
button-solo-hard = Kokeile vaikeaa vastaan
why-title = ### 🔍 Vuoro { $turn } maksoi { $cost } vuoroa ({ $number }/{ $count })
why-nothing = ### 🔍 Opas ei löydä virheitä
why-where = Olit { $where }, rahaa { $money }.
why-throw = Noppa näytti { $steps }.
why-you = Sinä: **{ $choice }**
    .heading = Suuntasi { $place } johti tähän: **{ $choice }**
why-guide = Opas: **{ $choice }**
why-picture = -# Kuvassa on oppaan reitti.
why-try = Joka toinen yritys epäonnistuu, ja silloin kiekko odottaa vuoron.
why-pay = Yrittäminen on ilmaista. Maksun jälkeen laivoihin ja lentoihin jäi { $money }.
why-ambush = Rengastettu piste vie seuraavan vuoron.
why-no-news = Se kiekko ei voinut kertoa timantista mitään uutta, ja se saattoi olla rosvo.
why-turn = Etsittäviä paikkoja oli { $places }. Sen kiekon jälkeen niitä olisi ollut keskimäärin { $left }.
    .diamond =
        { $places ->
            [one] Timantin oli pakko olla sen kiekon alla.
           *[other] Timantti saattoi olla sen kiekon alla, todennäköisyydellä 1/{ $places }.
        }
    .money = Se kannatti kääntää jalokiven toivossa, sillä sillä maksaa laivat ja lennot.
why-flight = Lentämällä { $place } olisit ehtinyt kiekolle nopeammin, ja rahaa oli tarpeeksi.
why-arrow = Etsittäviä paikkoja jää keskimäärin: { $guides } { $fewer }, { $yours } { $more }.
why-could-hide = { $guides } saattoi kätkeä timantin, { $yours } ei.
why-nearer = { $guides } oli nopeammin saavutettavissa kuin { $yours }.
why-fare = Lennon jälkeen loppumatkaan jäi { $money }.
why-others = Muut virheet maksoivat { $cost } vuoroa.
why-small = Pikkuasioista, jotka mahtuvat oppaan omaan virhemarginaaliin, kertyi { $cost } vuoroa.
why-luck = 🍀 Paras tuurisi osui vuorolle { $turn }: { $what } säästi { $turns } vuoroa.
    .bad = 🌧️ Sattuma vaikutti eniten vuorolla { $turn }, ja tuuri oli huono: { $what } maksoi { $turns } vuoroa.
why-marker = se, että käänsit { $found } { $where },
    .arrow = se, että käänsit { $found } nuolineen { $where },
why-die = heitto { $die }
