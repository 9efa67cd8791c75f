## What is of use here and now, and then every command

help =
    ## 💎 The Lost Diamond
    Search Africa for the diamond, and race it home.
    .admin =
        `/daily` is today's three-minute expedition.
        `/game new` opens a game in this channel.
        `/game setup` lets members start their own.
        `/solo` starts one against the computer, in your DMs.
    .member =
        `/daily` is today's three-minute expedition.
        `/play` finds a table, or opens your own.
        `/solo` starts one against the computer, in your DMs.
        `/games` lists the games that you are in.
    .nobody =
        `/daily` is today's three-minute expedition.
        Ask an admin to open a game here.
        `/solo` starts one against the computer, in your DMs.
        `/games` lists the games that you are in.
    .dm =
        `/daily` is today's three-minute expedition.
        `/solo` starts a game against the computer, here.
        `/guest` starts one for those round your phone.
        `/games` lists your games, and `/settings` has your DMs and language.
    .lobby =
        A game is about to begin here. Press Join, or use `/join`.
        `/board` brings the lobby down to you.
    .seated =
        You have a seat. The game begins when the host presses Start.
        `/guest` seats someone beside you, who shares your phone.
        `/leave` gives up your seat.
    .playing =
        On your turn, press a button under the board. `/board` brings it down to you.
        `/where` gives the board in words, and `/hint` gives advice.
        `/goto` has the bot take your turns to a place.
        `/pause` stops the clock, and `/away` is for a holiday.
    .watching =
        A game is under way here. `/board` shows it, and `/where` gives it in words.
        `/solo` starts one for you, in your DMs.
help-commands =
    { "**" }Begin:** `/daily` `/play` `/solo` `/join` `/guest` `/rules`
    { "**" }Set off:** `/roll` `/walk` `/sail` `/passage` `/fly`
    { "**" }Then:** `/move` `/flip` `/pass` `/undo`
    { "**" }Look:** `/board` `/where` `/hint`
    { "**" }Take it easy:** `/goto` `/pause` `/away` `/leave`
    { "**" }You:** `/games` `/settings` `/notify` `/forgetme`
    { "**" }Look back:** `/stats` `/leaderboard` `/replay`
    { "**" }Admins:** `/game new` `/game start` `/game computer` `/game rules` `/game pace` `/game skip` `/game kick` `/game end` `/game setup` `/game list`
button-commands = All commands
help-contact = -# `/forgetme` deletes your data. For anything else, ask **{ $owner }**, who runs this bot.
    .policy = Privacy policy
