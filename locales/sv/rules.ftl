rules-goal =
    En av de 30 ovända markörerna är **diamanten**, Afrikas stjärna. Hitta den och var först hem med den till Kairo eller Tanger. Vilken av städerna som helst duger.
    
    När diamanten är hittad kan även den som vänder { $visa ->
        [horseshoe] en **hästsko**
       *[visa] ett **visum**
    } vinna, genom att hinna hem före diamanten.
    
    Alla börjar i en startstad med { $start_money }. Högsta slaget börjar, och turen går i den ordning ni gick med. Flera pjäser får stå på samma ställe.
    .title = Målet
rules-travel =
    Välj färdsätt *innan* tärningen slås. Man får inte stå still.
    - 🥾 **Gå**, gratis. Ta så många steg som tärningen visar, eller stanna tidigare på en plats.
    - ⛵ **Ta båten** från en hamn, för { $sea_fare }. Slå varje tur. Du måste stanna på den första plats du når.
    - ✈️ **Flyg** en sträcka, för { $air_fare }. Du kommer fram direkt.
    
    { $voyage_steps ->
        [0] ⚓ Har du inte råd med biljetten kan du stå över ett kast i hamnen och åka gratis sedan. Det gäller tills du flyttar.
       *[other] ⚓ Har du inte råd med biljetten åker du gratis, men hela den resan går { $voyage_steps } steg per tur, utan tärning.
    }
    .title = Att resa
rules-markers =
    På en ovänd markör kan du **betala** { $marker_price } för att vända den, eller **chansa**: 4, 5 eller 6 vänder den gratis. { $arrival ->
        [wait] Samma tur som du kommer fram kan du bara betala eller avstå. Från nästa tur får du också chansa.
       *[try] Det får du göra när du kommer fram, eller i början av en senare tur.
    } Sedan är din tur slut.
    
    { $markers }
    .title = Markörer
rules-effect-diamond = behåll den och skynda hem
rules-effect-blank = ingenting händer
rules-effect-robber = du förlorar alla dina pengar
rules-effect-visa = hittar du markören efter diamanten kan du vinna med den; annars lämnas den tillbaka
rules-places =
    - 🎁 **Kapstaden**: den första spelaren som kommer dit får { $cape_town_prize }.
    - 💰 **Guldkusten**: en ädelsten som vänds här ger dubbelt.
    - 🤒 **Slavkusten**: en svart markör här betyder feber, och du står över { $turns ->
        [one] ett kast
       *[other] { $turns } kast
    }.
    - ⚠️ **Prickarna med ring** är en sandstorm i Sahara och pirater vid St. Helena. Stannar du på en { $ambush ->
        [hold] sitter du fast tills du slår 1 eller 2, och får flytta turen därpå
       *[miss] får du stå över ett kast
    }.
    .title = Särskilda platser
rules-rulings =
    Där de tryckta reglerna inte säger något eller är otydliga spelar vi så här:
    - Du får ge dig av åt vilket håll du vill, men inte vända under ett drag.
    - På land får du stanna tidigare på alla platser, även i en startstad eller där markören är vänd.
    - En rövare tar bara pengar, aldrig diamanten eller { $visa ->
        [horseshoe] en hästsko
       *[visa] ett visum
    }.
    - Kapstadens belöning betalas ut en gång per spel.
    - Att passera en prick med ring är ofarligt.
    - Efter den som börjar går turen i platsordning, inte efter de första slagen.
    - Faran i Sahara är en sandstorm.
    - { $voyage_steps ->
        [0] Du får stå över för en gratis båtresa i alla hamnar, inte bara på öar.
       *[other] Ingen står över för en båtresa, eftersom den långsamma resan är gratis från alla hamnar.
    }
    
    🎲 Alla tärningsslag och markörer följer av en hemlig kontrollnyckel. Dess kontrollkod visas vid starten och nyckeln finns i spelprotokollet, så vem som helst kan kontrollera att inget ändrades på vägen.

    Kartan och dess namn kommer från ett spel från 1951, med den tidens koloniala synsätt. De är ingen bild av Afrika, varken då eller nu.
    .title = Våra tolkningar
rules-house =
    Värden kan välja de här i lobbyns inställningar. Utan dem är det det vanliga spelet.
    - **Fjärran diamant:** diamanten ligger aldrig nära en hemstad.
    - **Stöld:** har du inget att vinna med, och stannar där den som har diamanten står, så tar du diamanten. Inget annat kan stjälas.
    - **Exakt slag:** på land får du stanna i förtid bara på en ovänd markör, så det krävs ett exakt slag för att komma hem.
    - **Kompass:** tills diamanten är hittad får varje vänd markör en pil som visar åt vilket håll den ligger. Markörerna där den kan finnas lyser.
    - **Försprång:** en spelare börjar med tre gånger så mycket pengar och förlorar inget till rövare. Ett sådant spel räknas inte på topplistan.
    .title = Husregler
