## A person's settings

settings-title = ### ⚙️ Your settings
settings-sleep = 🌙 From { $start } to { $end } ({ $zone }) your DMs and pings wait, and your clock stands still. Only in a game for tonight can the others still hurry you.
    .old-hours = ⚠️ A turn takes new hours only once. This one keeps those that it has: { $links }
settings-no-sleep = 🌙 You have no sleeping hours. During those, your DMs would wait and your clock stand still.
settings-listed =
    .yes = 🏆 Your daily results are on the tables of each server in which you have used `/daily`.
    .no = 🏆 Your daily results are on no server's tables.
button-listed =
    .yes = Put me on the tables
    .no = Take me off the tables
button-sleep = Sleeping hours
button-no-sleep = No sleeping hours
refusal-too_much_sleep = Nothing was changed: sleeping hours must end after they begin, and at most { $hours } hours later.
reply-away = 💤 The computer plays your turns until { $until }, with no timeouts. A game with nobody else in it waits for you. A game in which it plays most of them won't count for you. Any move in a server's game ends this.
reply-away-ended = 🏳️ The others had agreed to stop and waited only for you, so this game is now over: { $links }

## A server's settings and games

setup =
    ### ⚙️ Games in this server
    - Who starts them: **{ $members ->
        [on] any member
       *[off] only admins
    }**
    - Threads: **{ $threads ->
        [on] for every game
       *[off] only for games from
    }**{ $threads ->
        [on] { "" }
       *[off] { " " }`/play`
    }
    - Threads go in: { $channel }
    - Edition: **{ $edition }**
    - Language: **{ $language }**
    - Pace: **{ $pace }**
setup-as-last = as in the admins' last game
setup-any-channel = the channel where the game is opened
setup-results =
    .on = The daily's podium and the champions go in: { $channel }
    .off = The daily's podium and the champions: **not posted**
    .lost = The channel for results, { $channel }, is gone, so none are posted. Choose another.
    .closed = I can't post the results in { $channel }. Let me view it, write in it and attach files.
button-reset-setup = Forget the channel and defaults
button-stop-results = Post no results
list-title = ### Unfinished games: { $count }
list-lobby = 🪑 lobby with { $players } · host { $host } · active { $when }
list-running = 🎲 { $players } playing · host { $host } · active { $when }
button-earlier = Previous
button-later = Next
sleep-panel =
    .guess = 🌙 When do you sleep? Change what is wrong, or use this guess.
    .check = -# Where you are, it should now be **{ $now }**. If not, choose the right time.
    .start = From { $value }
    .end = Until { $value }
    .time = It is { $value } here now
    .place = The clocks change as in { $value }
    .more = More…
    .use = Use these hours
    .done = Done
