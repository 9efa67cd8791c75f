welcome =
    💎 Hej! Jag har med mig **Den försvunna diamanten**: leta efter diamanten i Afrika och skynda hem med den.
    Prova { $daily } först: dagens expedition tar tre minuter.
    En admin öppnar ett spel med { $new }, och alla kan spela mot datorn med { $solo }. { $help } berättar mer.

file-refused = Discord låter mig inte ladda upp filer här just nu, så bilagan saknas.
picture-not-drawn = Jag kunde inte rita bilden den här gången. Knapparna fungerar som vanligt.
reply-bare = Jag fick bara fram texten i det här svaret till Discord. Försök igen, och säg till den som driver boten om det inte hjälper.
reply-lost = Jag fick inte fram mitt svar till Discord. Det du bad om kan ändå vara gjort, så se efter innan du försöker igen.
form-not-opened = Jag fick inte Discord att öppna formuläret. Försök igen, och säg till den som driver boten om det inte hjälper.

refusal-no_bot = Servern har mina kommandon, men jag är inte medlem i den och kan inte visa någon spelplan. En admin kan [lägga till mig med den här länken](<{ $link }>).
reply-lobby-refused = Discord låter mig inte skriva här, så inget spel har öppnats. { $cure } Försök sedan igen.
reply-board-refused = Det är sparat, men Discord låter mig inte visa spelplanen. { $cure } Klockan står still, och `/spelplan` tar fram spelplanen igen.
reply-channel-gone = Spelets kanal eller tråd har tagits bort, så spelet är slut.
cure-private-thread = Tråden är privat: nämn { $bot } i ett meddelande i den, så släpps jag in.
cure-locked-thread = Tråden är låst: be en moderator att låsa upp den.
cure-permissions = Be en admin att kontrollera att jag får se kanalen, skriva i den och bifoga filer, och att ingen timeout stoppar mig.
cure-thread-permissions = Be en admin kontrollera att jag får skapa offentliga trådar och skriva i dem.
cure-dms = Tillåt direktmeddelanden från en server där vi båda är med.
cure-thread-name = Namnet ”{ $name }” godtogs inte: fråga en admin om någon AutoMod-regel stoppar det.
cure-automod = AutoMod stoppade mitt meddelande: be en admin se över serverns AutoMod-regler.
cure-unknown = Svaret var fel { $code }: säg till den som driver boten om det fortsätter.
permission-connect = Anslut
