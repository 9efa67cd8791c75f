## What is of use here and now, and then every command

help =
    ## 💎 Den försvunna diamanten
    Leta efter diamanten i Afrika, och ta den hem först.
    .admin =
        `/dagens` är dagens expedition, på tre minuter.
        `/spel nytt` öppnar ett spel i den här kanalen.
        `/spel inställningar` låter medlemmar starta egna.
        `/solo` startar ett mot datorn, i dina DM.
    .member =
        `/dagens` är dagens expedition, på tre minuter.
        `/spela` hittar ett bord, eller öppnar ett eget.
        `/solo` startar ett mot datorn, i dina DM.
        `/mina-spel` visar spelen som du är med i.
    .nobody =
        `/dagens` är dagens expedition, på tre minuter.
        Be en admin öppna ett spel här.
        `/solo` startar ett mot datorn, i dina DM.
        `/mina-spel` visar spelen som du är med i.
    .dm =
        `/dagens` är dagens expedition, på tre minuter.
        `/solo` startar ett spel mot datorn, här.
        `/gäst` startar ett för dem som sitter runt din telefon.
        `/mina-spel` visar dina spel, och `/inställningar` har dina DM och ditt språk.
    .lobby =
        Ett spel ska snart börja här. Tryck på Gå med, eller använd `/gå-med`.
        `/spelplan` hämtar ner lobbyn.
    .seated =
        Du har en plats. Spelet börjar när värden trycker på Starta.
        `/gäst` ger en plats åt någon bredvid dig, som delar din telefon.
        `/lämna` lämnar din plats.
    .playing =
        När det är din tur trycker du på en knapp under spelplanen. `/spelplan` hämtar ner den.
        `/var` ger spelplanen i ord, och `/tips` ger råd.
        `/res` låter boten göra dina drag fram till en plats.
        `/paus` stoppar klockan, och `/bortrest` är för semestern.
    .watching =
        Ett spel pågår här. `/spelplan` visar det, och `/var` ger det i ord.
        `/solo` startar ett åt dig, i dina DM.
help-commands =
    { "**" }Börja:** `/dagens` `/spela` `/solo` `/gå-med` `/gäst` `/regler`
    { "**" }Ge dig av:** `/slå` `/vandra` `/segla` `/arbeta` `/flyg`
    { "**" }Sedan:** `/flytta` `/vänd` `/avstå` `/ångra`
    { "**" }Titta:** `/spelplan` `/var` `/tips`
    { "**" }Ta det lugnt:** `/res` `/paus` `/bortrest` `/lämna`
    { "**" }Du:** `/mina-spel` `/inställningar` `/notiser` `/glöm-mig`
    { "**" }Tidigare spel:** `/statistik` `/topplista` `/repris`
    { "**" }Admin:** `/spel nytt` `/spel starta` `/spel dator` `/spel husregler` `/spel tempo` `/spel hoppa-över` `/spel ersätt` `/spel avsluta` `/spel inställningar` `/spel lista`
button-commands = Alla kommandon
help-contact = -# `/glöm-mig` raderar dina uppgifter. Om allt annat kan du fråga **{ $owner }**, som driver botten.
    .policy = Integritetspolicy
