## A server that has just added the bot. Each variable is a command that can be tapped.

welcome =
    💎 Hello! I bring **The Lost Diamond**: search Africa for the diamond, and race it home.
    Try { $daily } first: today's expedition takes three minutes.
    An admin opens a game with { $new }, and anyone can play the computer with { $solo }. { $help } tells more.

## Small print under a message

file-refused = Discord won't let me upload files here just now, so this comes without its attachment.
picture-not-drawn = I couldn't draw the picture this time. The buttons work as usual.
reply-bare = I could get only the text of this reply through to Discord. Try again, and if that doesn't help, tell whoever runs the bot.
reply-lost = I couldn't get my reply through to Discord. What you asked for may still have been done, so check before you try again.
form-not-opened = I couldn't get Discord to open the form. Try again, and if that doesn't help, tell whoever runs the bot.

## When the bot can't post

refusal-no_bot = This server has my commands, but I am not a member of it, so I can't post a board. An admin can [add me with this link](<{ $link }>).
reply-lobby-refused = Discord won't let me post here, so no game was opened. { $cure } Then try again.
reply-board-refused = That is saved, but Discord won't let me post the board. { $cure } The clock waits, and `/board` brings the board back.
reply-channel-gone = The game's channel or thread has been deleted, so the game is over.
cure-private-thread = This thread is private: mention { $bot } in a message in it, and I am let in.
cure-locked-thread = The thread is locked: ask a moderator to unlock it.
cure-permissions = Ask an admin to check that I may view the channel, write in it and attach files, and that no timeout stops me.
cure-thread-permissions = Ask an admin to check that I may create public threads and write in them.
cure-dms = Allow direct messages from a server that we share.
cure-thread-name = It refused the name “{ $name }”: ask an admin whether an AutoMod rule blocks that.
cure-automod = AutoMod blocked my message: ask an admin to look at the server's rules for it.
cure-unknown = It gave error { $code }: if that goes on, tell whoever runs the bot.
permission-connect = Connect
