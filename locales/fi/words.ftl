game-title = Afrikan tähti
money-kronor = { $amount } kr
money-pounds = { $amount } £
edition-swedish = Ruotsalainen versio
edition-finnish = Suomalainen versio
marker-diamond = timantti
marker-ruby = rubiini
marker-emerald = smaragdi
marker-topaz = topaasi
marker-blank = tyhjä
marker-robber = rosvo
marker-visa = viisumi
marker-horseshoe = hevosenkenkä
steps =
    { $count ->
        [one] 1 askel
       *[other] { $count } askelta
    }
distance = { $turns } { $place }
die =
    { $die ->
        [1] ykkösen
        [2] kakkosen
        [3] kolmosen
        [4] nelosen
        [5] viitosen
       *[6] kuutosen
    }
computer-names = Okapi Impala Gorilla Mamba Kudu Oryx Ibis Fossa
typed-to = kohti
typed-home = kotiin koti
usual-time-zone = Europe/Helsinki
count-diamond =
    { $count ->
       *[other] timantti
    }
count-ruby =
    { $count ->
        [one] 1 rubiini
       *[other] { $count } rubiinia
    }
count-emerald =
    { $count ->
        [one] 1 smaragdi
       *[other] { $count } smaragdia
    }
count-topaz =
    { $count ->
        [one] 1 topaasi
       *[other] { $count } topaasia
    }
count-blank =
    { $count ->
        [one] 1 tyhjä
       *[other] { $count } tyhjää
    }
count-robber =
    { $count ->
        [one] 1 rosvo
       *[other] { $count } rosvoa
    }
count-visa =
    { $count ->
        [one] 1 viisumi
       *[other] { $count } viisumia
    }
count-horseshoe =
    { $count ->
        [one] 1 hevosenkenkä
       *[other] { $count } hevosenkenkää
    }
