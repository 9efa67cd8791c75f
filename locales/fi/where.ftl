## The board in words

where-title = ### 🧭 Vuorossa { $name }
where-player = { "**" }{ $name }** on { $where }, rahaa { $money }.
where-carries =
    Hallussa { $carries ->
       *[diamond] timantti
        [visa] kelvollinen viisumi
        [horseshoe] kelvollinen hevosenkenkä
    }, voittaa kotona: { $distance }.
where-held = On jumissa, kunnes heittää ykkösen tai kakkosen.
where-misses =
    Menettää { $turns ->
        [one] yhden vuoron
       *[other] { $turns } vuoroa
    }.
where-passage = Saa lähteä tästä satamasta ilmaiseksi.
where-marker-here = - { $place }: olet sen kohdalla
where-way =
    - { $place }: { $way ->
        [sea] laivalla, { $steps }
        [both] kävellen ja laivalla, { $steps }
       *[road] kävellen, { $steps }
        [air] lentäen
        [mixed] osin lentäen
    }, { $turns }, { $fare }
where-home = { "**" }Matka kotiin:** { $distance }.
where-players = { "**" }Pelaajat**
where-rivals = { "**" }Muut**
where-hidden = { "**" }Yhä piilossa:** { $markers }.
where-none-hidden = Kaikki kiekot on käännetty.
fare-free = ilmainen
fare-work = ilmainen, kun odotat vuoron
    .too = { $fare } ja yksi odotusvuoro

## The signs

signs =
    ### Painikkeissa
    ❓ kääntämätön kiekko: **Darfur ❓ 4 askelta** heittää noppaa ja vie sinne päin niin pitkälle kuin pääsee
    🎲 kävellen · ⛵ laivalla · ✈️ lennä · ⚓ odota vuoro ja saat ilmaisen laivamatkan
    🏠 koti · 🏆 voittaa pelin · 🎁 Kapkaupungin palkkio ensimmäiselle
    ⚠️ vie aikaa tai laivamatkan · 💎 vie timantin · 🎯 botin pelaama matkavuoro
    ### Yhä piilossa
    Kuvan taulu laskee kiekot, joita kukaan ei ole kääntänyt.
    - Vaaleansininen kivi: **timantti**. Tuo se kotiin, niin voitat.
    - Punainen kivi: **rubiini**, { $ruby }. Vihreä: **smaragdi**, { $emerald }. Keltainen: **topaasi**, { $topaz }.
    - Tumma kiekko: **tyhjä**. Mitään ei tapahdu.
    - Musta naamio: **rosvo**. Menetät kaikki rahasi.
    - { $visa ->
        [horseshoe] Hevosenkenkä
       *[visa] Leimattu paperi eli **viisumi**
    }: tuo voiton kotona, jos se käännetään timantin jälkeen. Muuten se yliviivataan.
    .arrow = Valkoinen nuoli näyttää, missä suunnassa timantti on sieltä katsoen.
    .shining = Timantti voi olla hohtavan kiekon alla, mutta ei harmaan.
    .map =
        ### Kartalla
        Pisteet ovat teitä, katkoviivat laivareittejä ja ohuet viivat lentoreittejä. Rengastettu piste on hiekkamyrsky tai merirosvot. Nappulan väriset reitit näyttävät, minne painikkeet vievät. Talo kertoo, montako vuoroa kotiin suunnilleen on.
where-goals =
    .marker = { "**" }Lähimmät kääntämättömät kiekot**
    .diamond = { "**" }Lähimmät paikat, joissa timantti voi olla**
    .useful = { "**" }Lähimmät kiekot, jotka kannattaa kääntää**
    .home = { "**" }Matka kotiin**
    .carrier = { "**" }Matka timantin kantajan luo**
