rules-goal =
    En av de 30 dolda markörerna är **Afrikas stjärna**. Hitta den och var först hem med den till Kairo eller Tanger. Vilken av städerna som helst duger.

    När diamanten är funnen kan även den som vänder { $visa ->
        [horseshoe] en **hästsko**
       *[visa] ett **visum**
    } vinna, genom att hinna hem före diamanten.

    Alla börjar i en startstad med { $start_money }. Högsta slaget börjar, och turen går i den ordning ni gick med. Flera pjäser får stå på samma ställe.
    .title = Målet
rules-travel =
    Välj färdsätt *innan* tärningen slås. Man får inte stå still.
    - 🥾 **Vandra**, gratis. Gå så många steg som tärningen visar, eller stanna tidigare på en plats.
    - ⛵ **Segla** från en hamn, för { $sea_fare }. Slå varje tur. Du måste stanna på den första plats du når.
    - ✈️ **Flyg** en sträcka, för { $air_fare }. Du kommer fram direkt.

    { $voyage_steps ->
        [0] ⚓ Har du inte råd med biljetten kan du arbeta en tur i hamnen för en gratis resa. Den gäller tills du flyttar.
       *[other] ⚓ Har du inte råd med biljetten seglar du gratis, men hela den resan går { $voyage_steps } steg per tur, utan tärning.
    }
    .title = Att resa
rules-markers =
    På en dold markör kan du **betala** { $marker_price } för att vända den, eller **slå** tärningen: 4, 5 eller 6 vänder den gratis. Sedan är din tur slut. { $arrival ->
        [wait] Samma tur som du kommer fram kan du bara betala eller avstå. Från nästa tur får du också slå.
       *[try] Det får du göra när du kommer fram, eller i början av en senare tur.
    }

    { $markers }
    .title = Markörer
rules-effect-diamond = behåll den och skynda hem
rules-effect-blank = ingenting händer
rules-effect-robber = du förlorar alla dina pengar
rules-effect-visa = ger seger hemma om markören vänds efter diamanten. Vänds den före är den värdelös för gott
rules-places =
    - 🎁 **Kapstaden**: den första spelaren som kommer dit får { $cape_town_prize }.
    - 💰 **Guldkusten**: en ädelsten som vänds här ger dubbelt.
    - ⛓️ **Slavkusten**: en tom markör här kostar { $turns ->
        [one] din nästa tur
       *[other] { $turns } turer
    }.
    - ⚠️ **Prickarna med ring** är en sandstorm i Sahara och pirater vid St. Helena. Stannar du på en { $ambush ->
        [hold] sitter du fast tills du slår 1 eller 2, och får flytta turen därpå
       *[miss] får du stå över nästa tur
    }.
    .title = Särskilda platser
rules-rulings =
    Där de tryckta reglerna tiger eller är otydliga spelar vi så här:
    - Du får ge dig av åt vilket håll du vill, men inte vända under ett drag.
    - På land får du stanna tidigare på alla platser, även i en startstad eller där markören är vänd.
    - En rövare tar bara pengar, aldrig diamanten eller { $visa ->
        [horseshoe] en hästsko
       *[visa] ett visum
    }.
    - Kapstadens belöning betalas ut en gång per spel.
    - Att passera en prick med ring är ofarligt.
    - { $voyage_steps ->
        [0] Du får arbeta för en båtresa i alla hamnar, inte bara på öar.
       *[other] Ingen arbetar för en båtresa, eftersom den långsamma resan är gratis från alla hamnar.
    }

    🎲 Alla tärningsslag och markörer följer av en hemlighet. Dess fingeravtryck visas vid starten och hemligheten vid slutet, så vem som helst kan kontrollera att inget ändrades på vägen.
    .title = Våra tolkningar
