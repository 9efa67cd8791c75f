"""What the bot says. Nothing here talks to Discord: a table goes in, text and buttons come out."""
