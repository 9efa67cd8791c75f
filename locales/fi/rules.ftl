rules-goal =
    Yksi 30 kääntämättömästä kiekosta on **timantti**. Löydä se ja tuo se ensimmäisenä kotiin Kairoon tai Tangeriin. Kumpi tahansa käy.
    
    Kun timantti on löytynyt, myös { $visa ->
        [horseshoe] **hevosenkengän**
       *[visa] **viisumin**
    } kääntäjä voi voittaa ehtimällä kotiin ennen timanttia.
    
    Jokainen aloittaa lähtökaupungista, ja rahaa on { $start_money }. Suurin heitto aloittaa, ja vuorot kulkevat liittymisjärjestyksessä. Samassa kohdassa saa olla monta nappulaa.
    .title = Tavoite
rules-travel =
    Valitse kulkutapa *ennen* nopanheittoa. Paikalleen ei voi jäädä.
    - 🥾 **Kävele** ilmaiseksi. Kulje nopan osoittama määrä askelia, tai pysähdy aiemmin johonkin paikkaan.
    - ⛵ **Purjehdi** satamasta, hinta { $sea_fare }. Heitä joka vuorolla. Ensimmäiseen paikkaan on pysähdyttävä.
    - ✈️ **Lennä** yksi väli, hinta { $air_fare }. Olet perillä heti.
    
    { $voyage_steps ->
        [0] ⚓ Jos rahat eivät riitä lippuun, voit käyttää vuoron satamassa ja ansaita ilmaisen matkan. Se on voimassa, kunnes liikut.
       *[other] ⚓ Jos rahat eivät riitä lippuun, purjehdit ilmaiseksi, mutta koko matka etenee { $voyage_steps } askelta vuorossa ilman noppaa.
    }
    .title = Matkustaminen
rules-markers =
    Kääntämättömän kiekon kohdalla voit **maksaa** { $marker_price } ja kääntää sen, tai **heittää** noppaa: 4, 5 tai 6 kääntää sen ilmaiseksi. Kumpikin päättää vuorosi. { $arrival ->
        [wait] Saapumisvuorolla voit vain maksaa tai jättää kiekon. Seuraavasta vuorosta alkaen saat myös heittää.
       *[try] Voit tehdä niin saapuessasi tai myöhemmän vuoron alussa.
    }
    
    { $markers }
    .title = Kiekot
rules-effect-diamond = pidä se ja kiiruhda kotiin
rules-effect-blank = mitään ei tapahdu
rules-effect-robber = menetät kaikki rahasi
rules-effect-visa = timantin jälkeen käännettynä sillä voi voittaa; muuten se palautetaan
rules-places =
    - 🎁 **Kapkaupunki**: ensimmäisenä saapuva pelaaja saa { $cape_town_prize }.
    - 💰 **Kultarannikko**: täällä käännetystä jalokivestä saa tuplahinnan.
    - 🤒 **Orjarannikko**: täällä käännetty tyhjä kiekko tuo kuumeen, ja menetät { $turns ->
        [one] seuraavan vuorosi
       *[other] { $turns } vuoroa
    }.
    - ⚠️ **Rengastetut pisteet** ovat hiekkamyrsky Saharassa ja merirosvot St. Helenan vesillä. Jos pysähdyt sellaiseen, { $ambush ->
        [hold] olet jumissa, kunnes heität 1 tai 2, ja liikut sitä seuraavalla vuorolla
       *[miss] seuraava vuorosi jää väliin
    }.
    .title = Erikoispaikat
rules-rulings =
    Missä painetut säännöt eivät kerro tai ovat väljät, pelaamme näin:
    - Voit lähteä mihin suuntaan tahansa, mutta et kääntyä takaisin kesken siirron.
    - Maitse saat pysähtyä aiemmin mihin tahansa paikkaan, myös lähtökaupunkiin tai jo käännetyn kiekon kohdalle.
    - Rosvo vie vain rahat, ei koskaan timanttia eikä { $visa ->
        [horseshoe] hevosenkenkää
       *[visa] viisumia
    }.
    - Kapkaupungin palkkio maksetaan kerran pelissä.
    - Rengastetun pisteen ohittaminen on vaaratonta.
    - Aloittajan jälkeen vuorot kulkevat paikkajärjestyksessä, eivät aloitusheittojen mukaan.
    - Saharan vaara on hiekkamyrsky.
    - { $voyage_steps ->
        [0] Laivamatkan voi ansaita missä tahansa satamassa, ei vain saarella.
       *[other] Laivamatkaa ei tarvitse ansaita, koska hidas matka on ilmainen joka satamasta.
    }
    
    🎲 Kaikki heitot ja kiekot määräytyvät salaisesta tarkistusavaimesta. Sen tarkistuskoodi julkaistaan alussa ja avain on pelin pöytäkirjassa, joten kuka tahansa voi tarkistaa, ettei mitään muutettu matkalla.

    Kartta ja sen nimet ovat vuoden 1951 pelistä, jossa näkyy aikansa siirtomaa-ajattelu. Ne eivät kuvaa Afrikkaa silloin eivätkä nyt.
    .title = Tulkintamme
rules-house =
    Isäntä voi valita nämä aulan asetuksista. Ilman niitä pelataan tavallista peliä.
    - **Kaukainen timantti:** Timantti ei ole koskaan lähellä kotikaupunkia.
    - **Varastaminen:** jos sinulla ei ole mitään, millä voittaa, ja pysähdyt timantin haltijan kohdalle, saat timantin. Mitään muuta ei voi varastaa.
    - **Tasaluku:** maalla saa pysähtyä kesken vain kääntämättömälle kiekolle, joten kotiin pääsee vain tasaluvulla.
    - **Kompassi:** kunnes timantti löytyy, jokainen käännetty kiekko saa nuolen, joka näyttää sen suunnan. Kiekot, joiden alla se voi yhä olla, loistavat.
    - **Etumatka:** pelaaja aloittaa kolminkertaisilla rahoilla, eikä rosvo vie häneltä mitään. Sellaista peliä ei lasketa tulostauluun.
    .title = Kotisäännöt
