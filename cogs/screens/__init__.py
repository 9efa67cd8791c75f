"""What the bot shows. It is all pure: a view in, and text, buttons and which picture out."""
